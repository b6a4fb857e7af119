#include "sim/map_index.hpp"

#include "sim/overflows/overflows.hpp"
#include "sim/specials/music_changers.hpp"

namespace gehenna::sim {
namespace {

Flags<map::LineFlag> known_flags(const map::Line& line, const rules::Rules& rules) {
    using enum map::LineFlag;
    Flags<map::LineFlag> flags = line.flags;
    const bool from_old_editor = rules.reserved_line_bit && flags.has(Reserved);
    if (!rules.boom_specials || from_old_editor) flags.remove(PassesUse);
    if (!rules.mbf21_features || from_old_editor) flags.remove({BlocksLandMonsters, BlocksPlayers});
    if (!rules.options.overflows.missing_back_side && line.back == SectorId::None) flags.remove(TwoSided);
    return flags;
}

/// As the original found it: a point that lowers a bound cannot also raise the other.
Box sector_bounds(const map::Map& map, const map::Sector& sector) {
    Box box = Box::none();
    const auto include = [](Fixed value, Fixed& low, Fixed& high) {
        if (value < low) {
            low = value;
        } else {
            high = std::max(high, value);
        }
    };
    for (const LineId id : sector.lines) {
        for (const Vec2 end : {map.lines[id].ray.from, map.lines[id].ray.to()}) {
            include(end.x, box.left, box.right);
            include(end.y, box.bottom, box.top);
        }
    }
    return box;
}

CellRange cells_near(const Grid& grid, const Box& box) {
    const CellRange cells = grid.cells_under(box, widest_radius);
    return {std::max(cells.left, 0), std::min(cells.right, grid.columns - 1), std::max(cells.bottom, 0),
            std::min(cells.top, grid.rows - 1)};
}

bool skips_first_entries(const map::Blockmap& blockmap, const rules::Rules& rules) {
    if (!rules.blockmap_start_checked) return !rules.blockmap_lists_line_zero;
    if (!blockmap.stored && rules.built_blockmaps_list_line_zero) return false;
    return std::all_of(blockmap.starts.begin(), blockmap.starts.end(),
                       [&](std::uint32_t start) { return blockmap.lists[start] == LineId{0}; });
}

std::vector<std::span<const LineId>> lines_of_cells(const map::Blockmap& blockmap, bool skip_first) {
    // Cells may share their lists, so the ends are found once, from the back.
    std::vector<std::uint32_t> lengths(blockmap.lists.size() + 1);
    for (std::size_t i = blockmap.lists.size(); i-- > 0;)
        lengths[i] = blockmap.lists[i] == LineId::None ? 0 : lengths[i + 1] + 1;
    std::vector<std::span<const LineId>> cells;
    cells.reserve(blockmap.starts.size());
    for (std::uint32_t start : blockmap.starts) {
        if (skip_first && lengths[start] > 0) ++start;
        cells.emplace_back(&blockmap.lists[start], lengths[start]);
    }
    return cells;
}

template <class Id>
void add_more_ids(const map::Map& map, const std::vector<std::pair<int, Id>>& more,
                  std::unordered_map<int, std::vector<Id>>& by_tag) {
    // With action specials in UDMF, 0 is no id at all.
    if (map.format == map::Format::Udmf && map.dialect == defs::Dialect::Hexen)
        std::erase_if(by_tag, [](const auto& entry) { return entry.first <= 0; });
    if (more.empty()) return;
    for (const auto& [tag, id] : more) by_tag[tag].push_back(id);
    for (auto& [tag, ids] : by_tag) std::sort(ids.begin(), ids.end());
}

template <class Id>
std::span<const Id> tagged(const std::unordered_map<int, std::vector<Id>>& by_tag, int tag) {
    const auto found = by_tag.find(tag);
    return found == by_tag.end() ? std::span<const Id>{} : found->second;
}

}  // namespace

MapIndex::MapIndex(const map::Map& map, const rules::Rules& rules)
    : lines(map.lines), locator(map), empty_areas(map), reject_(map.reject.bits), sector_count_(map.sectors.size()) {
    for (const LineId id : lines.ids()) {
        lines[id].flags = known_flags(lines[id], rules);
        line_bounds.add(Bounds::of(lines[id].box));
        lines_by_tag_[lines[id].id].push_back(id);
    }
    for (const SectorId id : map.sectors.ids()) {
        sectors_by_tag_[map.sectors[id].tag].push_back(id);
        sector_cells.add(cells_near(Grid::of(map.blockmap, rules), sector_bounds(map, map.sectors[id])));
    }
    add_more_ids(map, map.properties.more_line_ids, lines_by_tag_);
    add_more_ids(map, map.properties.more_sector_tags, sectors_by_tag_);
    for (const auto& [id, properties] : map.properties.lines.entries) {
        has_line_health |= properties.health != 0;
        if (properties.health_group != 0) lines_by_health_group_[properties.health_group].push_back(id);
    }
    note_passages(map);
    cell_lines = lines_of_cells(map.blockmap, skips_first_entries(map.blockmap, rules));
    node_parents.resize(map.bsp.nodes.size());
    subsector_parents.resize(map.bsp.subsectors.size());
    note_parents(map.bsp, map.bsp.root, {});
    node_line_bounds.resize(map.bsp.nodes.size());
    note_line_bounds(map.bsp, map.bsp.root);
    sight_segs.items.reserve(map.bsp.segs.size());
    for (const map::Seg& seg : map.bsp.segs) {
        const map::Line& line = lines[seg.line];
        sight_segs.items.push_back({line.ray, seg.line, seg.front, line.back == SectorId::None ? line.back : seg.back});
    }
    for (int thing = 0; thing < std::ssize(map.things); ++thing) {
        if (const auto number = music_number(map, thing))
            music_changers.push_back({map.sector_at(map.things[thing].position), *number, thing});
        if (const auto number = ambient_number(map, thing)) ambient_sources.push_back({*number, thing});
    }
    for (const SectorId sector : map.sectors.ids()) {
        if (map.sectors[sector].type.special.is(defs::SectorFlag::Secret)) secret_sectors.push_back(sector);
    }
    if (rules.options.overflows.reject && map.reject.stored) overflow_short_reject(map, reject_);
}

void MapIndex::note_passages(const map::Map& map) {
    for (const SectorId sector : map.sectors.ids()) {
        const int start = static_cast<int>(passages.size());
        for (const LineId id : map.sectors[sector].lines) {
            const map::Line& line = lines[id];
            if (line.flags.has(map::LineFlag::TwoSided) && line.back != SectorId::None)
                passages.push_back({id, other_side(line, sector)});
        }
        sector_passages.add({start, static_cast<int>(passages.size())});
    }
}

void MapIndex::note_parents(const map::Bsp& bsp, map::Branch branch, Parent parent) {
    if (branch.is_subsector()) {
        subsector_parents[branch.subsector()] = parent;
        return;
    }
    node_parents[branch.node()] = parent;
    for (const int half : {0, 1}) note_parents(bsp, bsp.nodes[branch.node()].children[half], {branch.node(), half});
}

Box MapIndex::note_line_bounds(const map::Bsp& bsp, map::Branch branch) {
    Box all = Box::none();
    if (branch.is_subsector()) {
        for (const SegId seg : bsp.subsectors[branch.subsector()].segs)
            all = enclosing(all, lines[bsp.segs[seg].line].box);
        return all;
    }
    for (const map::Branch child : bsp.nodes[branch.node()].children)
        all = enclosing(all, note_line_bounds(bsp, child));
    return node_line_bounds[branch.node()] = all;
}

std::span<const LineId> MapIndex::lines_in_health_group(int group) const {
    return tagged(lines_by_health_group_, group);
}
std::span<const SectorId> MapIndex::sectors_tagged(int tag) const {
    return tagged(sectors_by_tag_, tag);
}
std::span<const LineId> MapIndex::lines_tagged(int tag) const {
    return tagged(lines_by_tag_, tag);
}

}  // namespace gehenna::sim
