#include "demo/inputs.hpp"

#include <algorithm>
#include <utility>

#include "core/words.hpp"
#include "defs/changes.hpp"
#include "demo/packing.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::demotool {
namespace {

template <class List, class MakeRow>
std::vector<Records::Row> rows_of(const List& list, MakeRow make_row) {
    std::vector<Records::Row> rows;
    rows.reserve(list.size());
    for (const auto& item : list) rows.push_back(make_row(item));
    return rows;
}

struct MapRows {
    std::vector<Records::Row> things, lines, sectors;
};

void add_action_special_columns(MapRows& rows, const map::Map& map) {
    const auto add = [](Records::Row& row, std::initializer_list<int> more, std::span<const int> arguments = {}) {
        row.insert(row.end(), more);
        row.insert(row.end(), arguments.begin(), arguments.end());
    };
    for (int index = 0; index < std::ssize(map.things); ++index) {
        const map::ThingProperties& thing = map.properties.things[index];
        add(rows.things[index], {thing.id, thing.call.number}, thing.call.args);
    }
    for (const LineId id : map.lines.ids()) {
        const map::LineProperties& line = map.properties.lines[id];
        constexpr int trigger_bits = 16;
        const int activation = line.settings.triggers.bits | line.settings.options.bits << trigger_bits;
        add(rows.lines[index_of(id)], {map.lines[id].id, activation, line.settings.lock_number, line.health},
            line.call.args);
    }
    for (const SectorId id : map.sectors.ids()) {
        add(rows.sectors[index_of(id)],
            {map.properties.sectors[id].gravity.raw, map.sectors[id].type.special.damage.amount});
    }
}

/// `fill` is given a `Packer` for all that the checksum covers.
template <class Fill>
Fact checksum(std::string_view name, Fill fill, Fact::Kind kind = Fact::Kind::Checksum) {
    Packer packer;
    fill(packer);
    return {std::string(name), wad::fingerprint_of(packer.bytes).text(), kind};
}

std::vector<Fact> facts_of(const map::Map& map, const defs::Definitions& defs) {
    const defs::Textures& textures = defs.textures;
    const defs::LevelInfo level = defs.level(map.name);
    const auto nodes = [&](Packer& pack) {
        for (const map::Node& node : map.bsp.nodes) {
            const auto [from, delta] = node.partition;
            pack(from.x.raw, from.y.raw, delta.x.raw, delta.y.raw, node.children[0].bits, node.children[1].bits);
        }
    };
    const auto blockmap = [&](Packer& pack) {
        pack(map.blockmap.origin.x.raw, map.blockmap.origin.y.raw, map.blockmap.lists);
    };
    const auto sides = [&](Packer& pack) {
        for (const map::Line& line : map.lines) pack(line.front, line.back);
    };
    const auto boss_actions = [&](Packer& pack) {
        pack(level.boss_actions.has_value());
        if (!level.boss_actions) return;
        for (const defs::BossAction& action : *level.boss_actions) {
            pack(defs.things.number_of(action.type), action.special, action.tag);
        }
    };
    const auto appearance = [&](Packer& pack) {
        for (const map::Side& side : map.sides) {
            pack(side.offset.x.raw, side.offset.y.raw);
            for (const TextureId id : side.textures) pack(textures.walls[id].name, textures.walls[id].height);
        }
        for (const map::Sector& sector : map.sectors) {
            pack(textures.flats[sector.floor_flat].name, textures.flats[sector.ceiling_flat].name);
        }
    };
    return {{"next map", level.next.text()},
            {"secret exit's map", level.secret_next.text()},
            {"par time", std::to_string(level.par_seconds)},
            checksum("boss actions", boss_actions),
            checksum(fact_name::sides, sides),
            checksum("scripts", [&](Packer& pack) { pack(map.behavior); }),
            checksum(fact_name::nodes, nodes),
            {std::string(fact_name::blockmap_origin), spot_name(map.blockmap.origin)},
            checksum(fact_name::blockmap, blockmap),
            checksum(fact_name::reject, [&](Packer& pack) { pack(map.reject.bits); }),
            checksum("textures, flats or offsets", appearance, Fact::Kind::Appearance)};
}

MapInputs inputs_of(const map::Map& map, const defs::Definitions& defs) {
    const auto thing_row = [](const map::Thing& thing) -> Records::Row {
        return {
            thing.position.x.raw, thing.position.y.raw, thing.type, thing.angle, static_cast<int>(thing.options.bits),
            thing.skills,         thing.height.raw};
    };
    const auto line_row = [](const map::Line& line) -> Records::Row {
        const auto [from, delta] = line.ray;
        return {from.x.raw,
                from.y.raw,
                delta.x.raw,
                delta.y.raw,
                line.special,
                line.tag,
                static_cast<int>(line.flags.bits)};
    };
    const auto sector_row = [&](const map::Sector& sector) -> Records::Row {
        const Box& box = sector.box;
        return {box.left.raw,     box.right.raw,
                box.bottom.raw,   box.top.raw,
                sector.floor.raw, sector.ceiling.raw,
                sector.light,     sector.special,
                sector.tag,       sector.ceiling_flat == defs.textures.sky_flat ? 1 : 0};
    };
    MapRows rows{rows_of(map.things, thing_row), rows_of(map.lines, line_row), rows_of(map.sectors, sector_row)};
    if (map.dialect != defs::Dialect::Doom) add_action_special_columns(rows, map);
    for (const LineId id : map.lines.ids()) {
        Records::Row& row = rows.lines[index_of(id)];
        row.resize(line_column::Front);
        row.insert(row.end(), {index_of(map.lines[id].front) + 1, index_of(map.lines[id].back) + 1});
    }
    return {map.name, Records::from_rows(rows.things), Records::from_rows(rows.lines), Records::from_rows(rows.sectors),
            facts_of(map, defs)};
}

}  // namespace

Records Records::from_rows(const std::vector<Row>& rows) {
    Records records;
    records.columns.resize(rows.empty() ? 0 : rows[0].size());
    for (std::size_t column = 0; column < records.columns.size(); ++column) {
        int last = 0;
        for (const Row& row : rows) records.columns[column].push_back(row[column] - std::exchange(last, row[column]));
    }
    return records;
}

std::vector<Records::Row> Records::rows(std::size_t width) const {
    std::vector<Row> rows(columns.empty() ? 0 : columns[0].size(), Row(width));
    for (std::size_t column = 0; column < std::min(width, columns.size()); ++column) {
        int value = 0;
        for (std::size_t i = 0; i < std::min(rows.size(), columns[column].size()); ++i) {
            value += columns[column][i];
            rows[i][column] = value;
        }
    }
    return rows;
}

const Fact* find_fact(std::span<const Fact> facts, std::string_view name) {
    const auto found = std::find_if(facts.begin(), facts.end(), [&](const Fact& fact) { return fact.name == name; });
    return found == facts.end() ? nullptr : &*found;
}

Inputs read_inputs(const game::Content& content, const game::Setup& setup, std::span<const Name> maps) {
    Inputs inputs;
    for (const Name name : maps) {
        try {
            Diagnostics met_before;
            inputs.maps.push_back(inputs_of(*content.map(name, met_before), content.defs));
        } catch (const Refusal&) {
            continue;  // Its absence is what gets reported.
        }
    }
    for (const defs::PatchedField& change : defs::changes_from_stock(content.defs)) {
        inputs.patched_fields.push_back({change.name(), change.block, change.number, change.before, change.after});
    }
    inputs.rules = {{"compatibility level", std::to_string(index_of(setup.compatibility))}};
    return inputs;
}

}  // namespace gehenna::demotool
