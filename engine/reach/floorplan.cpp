#include "reach/floorplan.hpp"

#include <algorithm>
#include <set>

#include "reach/frames.hpp"

namespace gehenna::reach {
namespace {

using defs::LineFlag;
using defs::ThingFlag;

/// Over all shapes. It is about 250,000 lines of the usual length.
constexpr std::int64_t most_rows = 24'000'000;
constexpr defs::LineFlags stops_players{LineFlag::Blocking, LineFlag::BlocksPlayers};
constexpr defs::LineFlags stops_monsters{LineFlag::Blocking, LineFlag::BlocksMonsters};

/// A label is one of these, for the sector, line or thing with some index.
enum class Touch : std::uint8_t { Sector, Fence, Front, Back, Thing, Count };

constexpr int label_of(Touch touch, auto id) {
    return index_of(id) * index_of(Touch::Count) + index_of(touch);
}

/// A solid decoration that nothing can destroy or carry off.
bool is_obstacle(const MapAnalysis& analysis, ThingId id) {
    const map::Thing& thing = analysis[id];
    const defs::Thing* definition = analysis.definition_of(thing);
    return definition && definition->flags.has(ThingFlag::Solid) &&
           !definition->flags.has({ThingFlag::Shootable, ThingFlag::Item, ThingFlag::NoBlockmap, ThingFlag::NoClip,
                                   ThingFlag::Touchy, ThingFlag::Missile}) &&
           !analysis.level.things_pass_over && analysis.map.properties.things[index_of(id)].id == 0 &&
           !analysis.pushes[analysis.map.sector_at(thing.position)] &&
           stays_as_it_is(analysis.content.defs, definition->spawn);
}

/// The lines that some special names, and what for.
struct NamedLines {
    std::set<LineId> unblocked, teleported_to;

    explicit NamedLines(const MapAnalysis& analysis) {
        std::set<int> flag_ids, teleport_ids;
        analysis.for_each_special([&](const defs::LineSpecial& special) {
            if (special.as<defs::action::SetLineFlags>()) flag_ids.insert(special.tag);
            if (special.as<defs::action::Teleport>() && tags_lines(special)) teleport_ids.insert(special.tag);
        });
        for (const auto& [id, lines] : analysis.lines_by_id) {
            if (flag_ids.contains(id) || (id != 0 && analysis.has_scripts))
                unblocked.insert(lines.begin(), lines.end());
            if (teleport_ids.contains(id) && id != 0) teleported_to.insert(lines.begin(), lines.end());
        }
    }
};

/// Half a unit less than the player's, so that rounding a position never puts it in a wall.
double box_radius(const MapAnalysis& analysis) {
    return std::clamp(analysis.player().radius.to_int(), 1, 32) - 0.5;
}

void add_line_shapes(const MapAnalysis& analysis, std::vector<Shape>& shapes) {
    const map::Map& map = analysis.map;
    const NamedLines named(analysis);
    for (const LineId id : map.lines.ids()) {
        const map::Line& line = map.lines[id];
        const bool moves_away =
            !map.polyobjects.line_slots.empty() && map.polyobjects.line_slots[id] != map::Polyobjects::no_slot;
        if (!line.ray.delta || moves_away) continue;
        const auto add = [&](int label, int second_label, Shape::Part part = Shape::Part::Whole) {
            shapes.push_back(
                {spot_of(line.ray.from), spot_of(line.ray.to()), box_radius(analysis), label, second_label, part});
        };
        if (line.back == SectorId::None) {
            add(Shape::wall, Shape::wall);
            continue;
        }
        add(label_of(Touch::Sector, line.front), label_of(Touch::Sector, line.back));
        const defs::LineSpecial& special = map.line_specials[id];
        if ((line.flags.has(stops_players) || line.flags.has(stops_monsters)) && !named.unblocked.contains(id) &&
            !special.as<defs::action::ForceField>()) {
            add(label_of(Touch::Fence, id), label_of(Touch::Fence, id));
        }
        const bool edges_secret =
            line.front != line.back && (is_secret(map.sectors[line.front]) || is_secret(map.sectors[line.back]));
        if (special.triggers.has(defs::cross_triggers) || named.teleported_to.contains(id) || edges_secret) {
            add(label_of(Touch::Front, id), label_of(Touch::Front, id), Shape::Part::Front);
            add(label_of(Touch::Back, id), label_of(Touch::Back, id), Shape::Part::Back);
        }
    }
}

void add_thing_shapes(const MapAnalysis& analysis, std::vector<Shape>& shapes) {
    // Play looks no further than this for things that are in the way.
    constexpr int widest_obstacle = 32;
    for (const ThingId id : analysis.things()) {
        const map::Thing& thing = analysis[id];
        if (single_player_skills(thing).empty()) continue;
        if (!is_obstacle(analysis, id) && !analysis.key_of(analysis.type_of(thing))) continue;
        const int radius = std::clamp(analysis.definition_of(thing)->radius.to_int(), 0, widest_obstacle);
        shapes.push_back({spot_of(thing.position), spot_of(thing.position), box_radius(analysis) + radius,
                          label_of(Touch::Thing, id)});
    }
}

}  // namespace

Floorplan::Floorplan(const MapAnalysis& analysis) {
    const map::Map& map = analysis.map;
    std::vector<Shape> shapes;
    add_line_shapes(analysis, shapes);
    add_thing_shapes(analysis, shapes);
    std::int64_t rows = 0;
    for (const Shape& shape : shapes) rows += shape.last_row() - shape.first_row() + 1;
    if (rows > most_rows) shapes.clear();
    sweep_ = Sweep(std::move(shapes),
                   label_of(Touch::Count, std::max({map.sectors.size(), map.lines.size(), analysis.things().count})));
    link_areas();
    describe_areas(analysis);
}

void Floorplan::describe_areas(const MapAnalysis& analysis) {
    const map::Map& map = analysis.map;
    SectorMarks self_referencing;
    self_referencing.resize(map.sectors.size());
    for (const map::Line& line : map.lines) self_referencing[line.front] |= line.front == line.back ? 1 : 0;
    std::vector<std::pair<AreaId, SectorId>> sectors;
    std::vector<std::pair<AreaId, LineSide>> sides;
    for (const AreaId id : sweep_.areas.ids()) {
        Area area{sweep_.areas[id], map.sector_at(sweep_.areas[id].spot)};
        const std::size_t first_sector = sectors.size();
        for (const int label : sweep_.labels[id]) {
            const int index = label / index_of(Touch::Count);
            const auto touch = static_cast<Touch>(label % index_of(Touch::Count));
            if (touch == Touch::Sector) {
                sectors.emplace_back(id, SectorId{index});
            } else if (touch == Touch::Fence) {
                const defs::LineFlags flags = map.lines[LineId{index}].flags;
                if (flags.has(stops_monsters)) area.shut_to_monsters = every_skill;
                if (flags.has(stops_players))
                    std::tie(area.shut_to_players, area.fence) = std::pair(every_skill, LineId{index});
            } else if (touch != Touch::Thing) {
                sides.emplace_back(id, LineSide{LineId{index}, touch == Touch::Back});
            } else if (const map::Thing& thing = map.things[index]; analysis.key_of(analysis.type_of(thing))) {
                area.touches_key = true;
            } else {
                area.shut_to_players.add(single_player_skills(thing));
                area.shut_to_monsters.add(single_player_skills(thing));
                area.obstacle = ThingId{index};
            }
        }
        const std::size_t count = sectors.size() - first_sector;
        if (count == 0)
            sectors.emplace_back(id, self_referencing[area.sector] ? guess_floors(map, id, area) : area.sector);
        if (count == 1 && sectors.back().second != area.sector) area.other_floor = area.sector;
        areas_.add(area);
    }
    sectors_ = {size(), sectors};
    sides_ = {size(), sides};

    std::vector<std::pair<SectorId, AreaId>> by_sector;
    std::vector<std::pair<LineId, AreaId>> by_line;
    by_sector.reserve(sectors.size());
    by_line.reserve(sides.size());
    for (const auto& [area, sector] : sectors) by_sector.emplace_back(sector, area);
    for (const auto& [area, side] : sides) by_line.emplace_back(side.line, area);
    areas_by_sector_ = {map.sectors.size(), by_sector};
    areas_by_line_ = {map.lines.size(), by_line};
}

/// The nodes give a self-referencing sector some of the floor around it. Returns the roomiest sector on the area's
/// edge.
SectorId Floorplan::guess_floors(const map::Map& map, AreaId id, Area& area) const {
    SectorId roomiest = area.sector;
    for (const Link& link : links(id)) {
        const SectorId other = map.sector_at(link.bounds.centre());
        if (map.sectors[other].floor < map.sectors[roomiest].floor &&
            map.sectors[other].ceiling >= map.sectors[roomiest].ceiling)
            roomiest = other;
    }
    if (roomiest != area.sector) area.other_floor = area.sector;
    return roomiest;
}

void Floorplan::link_areas() {
    std::vector<Border> borders = std::exchange(sweep_.borders, {});
    std::stable_sort(borders.begin(), borders.end(),
                     [](const Border& a, const Border& b) { return a.bounds.bottom < b.bounds.bottom; });
    std::vector<std::pair<AreaId, Link>> links;
    links.reserve(2 * borders.size());
    Table<AreaId, int> counts;
    counts.resize(size());
    for (const auto& [a, b, bounds] : borders) {
        links.emplace_back(a, Link{a, b, bounds, counts[b]++});
        links.emplace_back(b, Link{b, a, bounds, counts[a]++});
    }
    links_ = {size(), links};
}

std::vector<AreaId> Floorplan::areas_for(Vec2 position) const {
    // Any further, and the void behind the wall would be among them.
    constexpr int nearby = 15;
    const AreaId area = area_at(position);
    return area != AreaId::None ? std::vector{area} : areas_in(Bounds::around(position, nearby));
}

}  // namespace gehenna::reach
