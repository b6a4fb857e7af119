#include "game/map_needs.hpp"

#include <unordered_set>

#include <fmt/core.h>

#include "defs/line_special.hpp"
#include "map/document.hpp"
#include "map/load.hpp"
#include "map/lumps.hpp"

// Old editors left junk in fields that later engines gave a meaning. So that such a map keeps Doom's rules, only what
// looks intended and would change single play counts as a feature.

namespace gehenna::game {
namespace {

using defs::Origin;

struct MapFeature {
    Origin origin = Origin::Doom;
    std::string_view kind;  ///< "special"
    int number = 0;
};

MapFeature feature_of(const map::Document::Line& line, const defs::Definitions& /*defs*/) {
    using map::LineFlag;
    const bool flags_meant = !line.flags.has(LineFlag::Reserved);
    const auto special = line.special != 0 ? defs::find_line_special(line.special) : std::nullopt;
    if (flags_meant && line.flags.has({LineFlag::BlocksLandMonsters, LineFlag::BlocksPlayers})) {
        return {Origin::Mbf21, "flags", static_cast<int>(line.flags.bits)};
    }
    if (!special) return {};
    if (special->origin != Origin::Doom && (line.args[0] != 0 || !needs_tag(*special))) {
        return {special->origin, "special", line.special};
    }
    if (flags_meant && line.flags.has(LineFlag::PassesUse))
        return {Origin::Boom, "flags", static_cast<int>(line.flags.bits)};
    return {};
}

MapFeature feature_of(const map::Document::Sector& sector, const defs::Definitions& /*defs*/) {
    constexpr int first_boom = 1 << 5, first_mbf21 = 1 << 12, first_unknown = 1 << 14;
    if (sector.special < first_boom || sector.special >= first_unknown) return {};
    return {sector.special < first_mbf21 ? Origin::Boom : Origin::Mbf21, "special", sector.special};
}

MapFeature feature_of(const map::Document::Thing& thing, const defs::Definitions& defs) {
    constexpr int pusher = 5001, puller = 5002, dog = 888;
    const auto type = defs.thing_by_map_type.find(thing.type);
    if (type == defs.thing_by_map_type.end()) return {};
    const bool is_monster = defs.things[type->second].flags.has(defs::ThingFlag::CountsAsKill);
    if (is_monster && thing.options.has(map::ThingOption::Friend) && !thing.options.has(map::ThingOption::Reserved)) {
        return {Origin::Mbf, "the friend flag, and type", thing.type};
    }
    // A patch for Doom may have given these numbers to Doom's own things.
    if (type->second < ThingType::Pusher) return {};
    if (thing.type == pusher || thing.type == puller) return {Origin::Boom, "type", thing.type};
    return {thing.type == dog ? Origin::Mbf : Origin::Doom, "type", thing.type};
}

rules::Compatibility first_level_with(Origin origin) {
    using rules::Compatibility;
    return origin == Origin::Mbf21 ? Compatibility::Mbf21
           : origin == Origin::Mbf ? Compatibility::Mbf
                                   : Compatibility::Boom;
}

struct MapSurvey {
    const Content& content;
    Origin latest = Origin::Doom;
    std::string reason;

    void visit(Name name) {
        Diagnostics ignored;
        const map::MapLumps lumps = map::find_lumps(content.archive, name);
        const map::Document document = map::read_document(content.archive, lumps, ignored);
        const std::string where = fmt::format("{}: {}", content.archive.place(lumps.marker).file, name.view());
        if (!document.has_doom_specials()) {
            latest = Origin::Mbf21;
            reason = fmt::format("{} was made for another engine, and these rules are the nearest", where);
            return;
        }
        visit(document.lines, map::Record::Line, where);
        visit(document.sectors, map::Record::Sector, where);
        visit(document.things, map::Record::Thing, where);
    }

    template <class Item>
    void visit(const std::vector<Item>& items, map::Record record, const std::string& where) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            const MapFeature feature = feature_of(items[index], content.defs);
            if (feature.origin <= latest) continue;
            latest = feature.origin;
            reason = fmt::format("{}: {} {} has {} {}", where, map::record_names[record], index, feature.kind,
                                 feature.number);
        }
    }
};

}  // namespace

std::optional<MapNeed> greatest_map_need(const Content& content) {
    MapSurvey survey{content};
    std::unordered_set<Name, Name::Hash> seen;
    for (const LumpId marker : map::list_maps(content.archive)) {
        const wad::Lump& lump = content.archive[marker];
        if (lump.source == 0 || survey.latest == Origin::Mbf21 || !seen.insert(lump.name).second) continue;
        try {
            survey.visit(lump.name);
        } catch (const Refusal&) {
            continue;
        }
    }
    if (survey.latest == Origin::Doom) return std::nullopt;
    return MapNeed{first_level_with(survey.latest), survey.reason};
}

}  // namespace gehenna::game
