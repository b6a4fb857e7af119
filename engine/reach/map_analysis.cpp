#include "reach/map_analysis.hpp"

#include <algorithm>

#include "game/scripts.hpp"
#include "map/load.hpp"
#include "map/nodes/divider.hpp"

namespace gehenna::reach {
namespace {

template <class Id>
std::span<const Id> listed_under(const std::unordered_map<int, std::vector<Id>>& lists, int key) {
    const auto found = lists.find(key);
    return found == lists.end() ? std::span<const Id>() : found->second;
}

/// A script that cannot be read may still do anything in another engine.
bool uses_scripts(const wad::Archive& archive, const map::Map& map, Diagnostics& diagnostics) {
    // For a map with none, editors write a header and two counts of zero.
    constexpr std::size_t empty_size = 16;
    const std::size_t problems = diagnostics.problems().size();
    if (game::load_scripts(archive, map, diagnostics)) return true;
    return map.behavior.size() > empty_size &&
           (map.dialect == defs::Dialect::Doom || diagnostics.problems().size() > problems);
}

SectorMarks find_pushing_sectors(const MapAnalysis& analysis) {
    using defs::action::Push;
    using defs::action::Scroll;
    const map::Map& map = analysis.map;
    SectorMarks pushes;
    pushes.resize(map.sectors.size());
    for (const auto& [id, special] : map.line_specials.entries) {
        const auto* scroll = special.as<Scroll>();
        const auto* push = special.as<Push>();
        if (push && push->kind == Push::Kind::Point) std::fill(pushes.begin(), pushes.end(), true);
        if (special.as<defs::action::CopyScroll>()) pushes[map.lines[id].front] = true;
        if (!push && !(scroll && scroll->what >= Scroll::What::Things)) continue;
        for (const SectorId sector : analysis.tagged(special.tag)) pushes[sector] = true;
    }
    for (const SectorId id : map.sectors.ids()) {
        const defs::SectorSpecial& special = map.sectors[id].type.special;
        const map::SectorProperties& properties = map.properties.sectors[id];
        if (special.push || special.is(defs::SectorFlag::CurrentByTag) || properties.floor.scroll ||
            properties.ceiling.scroll || properties.thrust.force) {
            pushes[id] = true;
        }
    }
    return pushes;
}

}  // namespace

MapAnalysis::MapAnalysis(const game::Content& game, const map::MapLumps& its_lumps, const rules::Rules& its_rules,
                         Diagnostics& diagnostics)
    : content(game),
      lumps(its_lumps),
      map(map::load_map(game.archive, game.defs, lumps, diagnostics)),
      document(map::read_document(game.archive, lumps, diagnostics)),
      rules(its_rules),
      level(game.defs.level(map.name, game.defs.mapinfo.use != defs::MapInfo::Use::Never)),
      has_scripts(uses_scripts(game.archive, map, diagnostics)) {
    for (const SectorId id : map.sectors.ids()) sectors_by_tag[map.sectors[id].tag].push_back(id);
    for (const auto& [tag, id] : map.properties.more_sector_tags) sectors_by_tag[tag].push_back(id);
    for (auto& [tag, sectors] : sectors_by_tag) std::sort(sectors.begin(), sectors.end());
    for (const LineId id : map.lines.ids()) lines_by_id[map.lines[id].id].push_back(id);
    for (const auto& [number, id] : map.properties.more_line_ids) lines_by_id[number].push_back(id);
    for (const auto& [index, thing] : map.properties.things.entries) {
        if (thing.id != 0) things_by_id[thing.id].push_back(ThingId{index});
        if (thing.call.number == 0 || map.dialect == defs::Dialect::Doom) continue;
        thing_specials.emplace_back(ThingId{index}, defs::resolve_line_special(map.dialect, thing.call));
    }
    for (const map::Thing& thing : map.things) {
        if (type_of(thing) == ThingType::TeleportLanding) landings.emplace(map.sector_at(thing.position), id_of(thing));
    }
    pushes = find_pushing_sectors(*this);
}

std::span<const SectorId> MapAnalysis::tagged(int tag) const {
    return listed_under(sectors_by_tag, tag);
}

std::span<const LineId> MapAnalysis::lines_with_id(int id) const {
    return listed_under(lines_by_id, id);
}

ThingType MapAnalysis::type_of(const map::Thing& thing) const {
    if (thing.type == 0 || (thing.type < 0 && !rules.id24_features) || map::is_player_start(thing.type))
        return ThingType::None;
    return content.defs.thing_with_map_type(thing.type, map.dialect);
}

const defs::Thing* MapAnalysis::definition_of(const map::Thing& thing) const {
    const ThingType type = type_of(thing);
    return type == ThingType::None ? nullptr : &content.defs.things[type];
}

const defs::Pickup* MapAnalysis::pickup_of(ThingType type) const {
    const defs::Thing& thing = content.defs.things[type];
    if (type == ThingType::None || !thing.flags.has(defs::ThingFlag::Item)) return nullptr;
    if (rules.id24_features && thing.id24.pickup.gives_anything()) return &thing.id24.pickup;
    return content.defs.pickup(content.defs.states[thing.spawn].sprite);
}

std::optional<Key> MapAnalysis::key_of(ThingType type) const {
    const defs::Pickup* pickup = pickup_of(type);
    return pickup ? pickup->key : std::nullopt;
}

bool MapAnalysis::is_monster(const map::Thing& thing) const {
    const defs::Thing* definition = definition_of(thing);
    if (!definition || !definition->flags.has(defs::ThingFlag::CountsAsKill)) return false;
    const bool made_friend = thing.options.has(map::ThingOption::Friend) && rules.mbf_things &&
                             !(rules.reserved_thing_bit && thing.options.has(map::ThingOption::Reserved));
    return !made_friend && !definition->flags.has(defs::ThingFlag::Friend);
}

std::vector<ThingId> MapAnalysis::first_player_starts(Flags<Skill> skills) const {
    std::vector<ThingId> starts;
    for (const ThingId id : things()) {
        const map::Thing& thing = (*this)[id];
        if (thing.type == 1 && (!level.filters_starts || single_player_skills(thing).has(skills))) starts.push_back(id);
    }
    return starts;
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

}  // namespace gehenna::reach
