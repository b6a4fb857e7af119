#include "wadtool/map_analysis.hpp"

#include <set>

#include "defs/sector_special.hpp"
#include "map/load.hpp"
#include "map/nodes/divider.hpp"

namespace gehenna::wadtool {
namespace {

constexpr Fixed highest_step = 24_units;

bool is_movement(const defs::LineSpecial& special) {
    using namespace defs::action;
    return special.as<Door>() || special.as<MoveFloor>() || special.as<MoveCeiling>() ||
           special.as<RaiseCeilingLowerFloor>() || special.as<Crusher>() || special.as<Lift>() ||
           special.as<Stairs>() || special.as<Donut>() || special.as<Elevator>() || special.as<Pillar>() ||
           special.as<Waggle>();
}

/// Marks, from `pending`, every sector that `passes(line, from, to)` leads to.
template <class Passes>
void flood(const map::Map& map, std::vector<SectorId> pending, SectorMarks& marks, Passes passes) {
    SectorMarks visited;
    visited.resize(map.sectors.size());
    while (!pending.empty()) {
        const SectorId here = pending.back();
        pending.pop_back();
        if (std::exchange(visited[here], true)) continue;
        marks[here] = true;
        for (const LineId id : map.sectors[here].lines) {
            const map::Line& line = map.lines[id];
            const SectorId beyond = line.front == here ? line.back : line.front;
            if (beyond != SectorId::None && !visited[beyond] && passes(line, here, beyond)) pending.push_back(beyond);
        }
    }
}

void mark_movers(MapAnalysis& analysis) {
    const map::Map& map = analysis.map;
    constexpr int first_boss_tag = 666, second_boss_tag = 667;
    std::unordered_map<int, bool> spreads_by_tag{{first_boss_tag, false}, {second_boss_tag, false}};
    analysis.for_each_special([&](const defs::LineSpecial& special) {
        if (!is_movement(special) || special.is(defs::LineOption::Manual)) return;
        spreads_by_tag[special.tag] |= special.as<defs::action::Stairs>() || special.as<defs::action::Donut>();
    });
    for (const auto& [id, special] : map.line_specials.entries) {
        const SectorId behind = map.lines[id].back;
        if (is_movement(special) && special.is(defs::LineOption::Manual) && behind != SectorId::None)
            analysis.moves[behind] = true;
    }
    std::vector<SectorId> first_steps;
    for (const auto& [tag, sectors] : analysis.sectors_by_tag) {
        const auto named = spreads_by_tag.find(tag);
        if (tag == 0 || (named == spreads_by_tag.end() && !analysis.has_scripts())) continue;
        for (const SectorId id : sectors) {
            analysis.moves[id] = true;
            if (named != spreads_by_tag.end() && named->second) first_steps.push_back(id);
        }
    }
    for (const SectorId id : map.sectors.ids()) {
        const defs::SectorType& type = map.sectors[id].type;
        const bool is_step =
            type.special.marker == defs::SectorMarker::OddStair || type.special.marker == defs::SectorMarker::EvenStair;
        if (type.effect == defs::SectorEffect::DoorOpens || is_step) analysis.moves[id] = true;
    }
    flood(map, first_steps, analysis.moves, [&](const map::Line& line, SectorId from, SectorId to) {
        return line.front == from && map.sectors[from].floor_flat == map.sectors[to].floor_flat;
    });
}

/// The starts, and the destinations of teleporters that players can use.
std::vector<SectorId> entrances_of(const MapAnalysis& analysis) {
    std::set<int> tags, ids;
    analysis.for_each_special([&](const defs::LineSpecial& special) {
        const auto* teleport = special.as<defs::action::Teleport>();
        if (!teleport || !special.triggers.has(defs::player_triggers)) return;
        teleport->destination != 0 ? ids.insert(teleport->destination) : tags.insert(special.tag);
    });
    std::set<SectorId> tagged;
    for (const int tag : tags) tagged.insert(analysis.tagged(tag).begin(), analysis.tagged(tag).end());
    std::vector<SectorId> entrances;
    for (int index = 0; index < std::ssize(analysis.map.things); ++index) {
        const map::Thing& thing = analysis.map.things[index];
        const SectorId sector = analysis.map.sector_at(thing.position);
        const bool is_landing = analysis.type_of(thing) == ThingType::TeleportLanding;
        if (map::is_player_start(thing.type) || ids.contains(analysis.map.properties.things[index].id) ||
            (is_landing && (analysis.has_scripts() || tagged.contains(sector)))) {
            entrances.push_back(sector);
        }
    }
    return entrances;
}

}  // namespace

MapAnalysis::MapAnalysis(const game::Content& game, Name name, Diagnostics& diagnostics)
    : content(game),
      lumps(map::find_lumps(game.archive, name)),
      map(map::load_map(game.archive, game.defs, name, diagnostics)),
      document(map::read_document(game.archive, lumps, diagnostics)) {
    for (const SectorId id : map.sectors.ids()) sectors_by_tag[map.sectors[id].tag].push_back(id);
    for (const auto& [tag, id] : map.properties.more_sector_tags) sectors_by_tag[tag].push_back(id);
    for (const auto& [index, thing] : map.properties.things.entries) {
        if (thing.id != 0) things_by_id[thing.id].push_back(&map.things[index]);
        if (thing.call.number == 0 || map.dialect == defs::Dialect::Doom) continue;
        thing_specials.emplace_back(index, defs::resolve_line_special(map.dialect, thing.call));
    }
    moves.resize(map.sectors.size());
    mark_movers(*this);
}

SectorMarks MapAnalysis::reach(SectorId barred) const {
    SectorMarks reached;
    reached.resize(map.sectors.size());
    flood(map, entrances_of(*this), reached, [&](const map::Line& line, SectorId from_id, SectorId to_id) {
        const map::Sector& from = map.sectors[from_id];
        const map::Sector& to = map.sectors[to_id];
        // An action special may unblock any line that has an id.
        const bool stays_blocked = map.dialect == defs::Dialect::Doom || line.id == 0;
        if (to_id == barred ||
            (stays_blocked && line.flags.has({map::LineFlag::Blocking, map::LineFlag::BlocksPlayers})))
            return false;
        if (!moves[to_id] && to.ceiling - to.floor < player_height) return false;
        if (moves[from_id] || moves[to_id]) return true;
        return to.floor - from.floor <= highest_step &&
               std::min(from.ceiling, to.ceiling) - std::max(from.floor, to.floor) >= player_height;
    });
    return reached;
}

bool MapAnalysis::has_scripts() const {
    // For a map with none, editors write a header and two counts of zero.
    constexpr std::size_t empty_size = 16;
    return content.archive.bytes(lumps.ids[map::MapLump::Behavior]).size() > empty_size;
}

std::span<const SectorId> MapAnalysis::tagged(int tag) const {
    const auto found = sectors_by_tag.find(tag);
    return found == sectors_by_tag.end() ? std::span<const SectorId>() : found->second;
}

ThingType MapAnalysis::type_of(const map::Thing& thing) const {
    const auto found = content.defs.thing_by_map_type.find(thing.type);
    return thing.type <= 0 || map::is_player_start(thing.type) || found == content.defs.thing_by_map_type.end()
               ? ThingType::None
               : found->second;
}

const defs::Thing* MapAnalysis::definition_of(const map::Thing& thing) const {
    const ThingType type = type_of(thing);
    return type == ThingType::None ? nullptr : &content.defs.things[type];
}

std::optional<Key> MapAnalysis::key_of(ThingType type) const {
    const defs::Thing& thing = content.defs.things[type];
    const defs::Pickup* pickup = content.defs.pickup(content.defs.states[thing.spawn].sprite);
    return pickup && thing.flags.has(defs::ThingFlag::Item) ? pickup->key : std::nullopt;
}

bool MapAnalysis::is_inside(Vec2 point) const {
    // Nodes with rounded vertices put a sliver of floor in the wrong subsector.
    constexpr double slack = 1;
    for (const SegId id : map.bsp.subsectors[map.bsp.subsector_at(point)].segs) {
        const map::Line& line = map.lines[map.bsp.segs[id].line];
        if (line.back != SectorId::None || !line.ray.delta) continue;
        const auto wall = map::Divider::along(line.ray);
        if (wall.offset_of(spot_of(point)) < -slack) return false;
    }
    return true;
}

Place MapAnalysis::place(SectorId sector, Vec2 position) const {
    Place place = document.place(map::Record::Sector, index_of(sector));
    place.position = position;
    return place;
}

Flags<Skill> single_player_skills(const map::Thing& thing) {
    return Flags<Skill>::from_bits(thing.options.has(map::ThingOption::NotSingle) ? 0 : thing.skills);
}

bool is_secret(const map::Sector& sector) {
    return sector.type.counts_as_secret;
}

}  // namespace gehenna::wadtool
