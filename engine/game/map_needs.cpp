#include "game/map_needs.hpp"

#include <algorithm>
#include <unordered_set>

#include <fmt/core.h>

#include "defs/line_special.hpp"
#include "map/load.hpp"
#include "map/lumps.hpp"

// Old editors left junk in fields that later engines gave a meaning. So that such a map keeps Doom's rules, only what
// looks intended and would change single play counts as a feature.

namespace gehenna::game {
namespace {

using defs::Origin;

struct FeatureUse {
    Origin origin = Origin::Doom;
    std::string_view kind;  ///< "special"
    int number = 0;
};

FeatureUse feature_of(const map::Document::Line& line, const defs::Definitions& /*defs*/) {
    using map::LineFlag;
    const bool flags_meant = !line.flags.has(LineFlag::Reserved);
    const auto special = defs::resolve_line_special(defs::Dialect::Doom, {line.special, line.args});
    if (flags_meant && line.flags.has({LineFlag::BlocksLandMonsters, LineFlag::BlocksPlayers})) {
        return {Origin::Mbf21, "flags", static_cast<int>(line.flags.bits)};
    }
    if (!special.is_known()) return {};
    if (special.origin != Origin::Doom && (line.args[0] != 0 || !special.is(defs::LineOption::NeedsTag))) {
        return {special.origin, "special", line.special};
    }
    if (flags_meant && line.flags.has(LineFlag::PassesUse))
        return {Origin::Boom, "flags", static_cast<int>(line.flags.bits)};
    return {};
}

FeatureUse feature_of(const map::Document::Sector& sector, const defs::Definitions& /*defs*/) {
    constexpr int first_boom = 1 << 5, first_mbf21 = 1 << 12, first_unknown = 1 << 14;
    if (sector.special < first_boom || sector.special >= first_unknown) return {};
    return {sector.special < first_mbf21 ? Origin::Boom : Origin::Mbf21, "special", sector.special};
}

FeatureUse feature_of(const map::Document::Thing& thing, const defs::Definitions& defs) {
    constexpr int pusher = 5001, puller = 5002, dog = 888;
    const auto type = defs.thing_by_map_type.find(thing.type);
    if (type == defs.thing_by_map_type.end()) return {};
    const bool is_monster = defs.things[type->second].flags.has(defs::ThingFlag::CountsAsKill);
    if (is_monster && thing.options.has(map::ThingOption::Friend) && !thing.options.has(map::ThingOption::Reserved)) {
        return {Origin::Mbf, "the friend flag, and type", thing.type};
    }
    if (defs::is_id24_map_type(thing.type)) return {Origin::Id24, "type", thing.type};
    // A patch for Doom may have given these numbers to Doom's own things.
    if (type->second < ThingType::Pusher) return {};
    if (thing.type == pusher || thing.type == puller) return {Origin::Boom, "type", thing.type};
    return {thing.type == dog ? Origin::Mbf : Origin::Doom, "type", thing.type};
}

rules::Compatibility first_level_with(Origin origin) {
    using rules::Compatibility;
    switch (origin) {
    case Origin::Id24: return Compatibility::Id24;
    case Origin::Mbf21: return Compatibility::Mbf21;
    case Origin::Mbf: return Compatibility::Mbf;
    default: return Compatibility::Boom;
    }
}

std::optional<MapNeed> need_of(const Content& content, Name name) try {
    Diagnostics ignored;
    const map::MapLumps lumps = map::find_lumps(content.archive, name);
    const map::Document document = map::read_document(content.archive, lumps, ignored);
    const std::string where = fmt::format("{}: {}", content.archive.place(lumps.marker).file, name.view());
    if (!document.has_doom_specials()) {
        return MapNeed{rules::Compatibility::Mbf21, where + " does not number its specials as Doom does"};
    }
    const std::vector<MapFeature> features = features_beyond_doom(document, content.defs);
    const auto latest = std::max_element(features.begin(), features.end(),
                                         [](const MapFeature& a, const MapFeature& b) { return a.level < b.level; });
    if (latest == features.end()) return std::nullopt;
    return MapNeed{latest->level, fmt::format("{}: {} {} has {}", where, map::record_names[latest->record],
                                              latest->index, latest->what)};
} catch (const Refusal&) {
    return std::nullopt;
}

std::vector<Name> maps_over_iwad(const wad::Archive& archive) {
    std::vector<Name> names;
    std::unordered_set<Name, Name::Hash> seen;
    for (const LumpId marker : map::list_maps(archive)) {
        if (archive[marker].source != 0 && seen.insert(archive[marker].name).second)
            names.push_back(archive[marker].name);
    }
    return names;
}

/// A 16-bit field of a binary lump's records, and the values of it that are looked for.
struct Skimmed {
    map::MapLump lump;
    std::size_t record_size, offset;
    bool (*is_wanted)(int);
};

constexpr Skimmed id24_specials{map::MapLump::Linedefs, 14, 6, defs::is_id24_line};
constexpr Skimmed id24_things{map::MapLump::Things, 10, 6, defs::is_id24_map_type};

bool skim(const wad::Archive& archive, Name name, const Skimmed& field) try {
    const map::MapLumps lumps = map::find_lumps(archive, name);
    const ByteView bytes = lumps.format == map::Format::Doom ? archive.bytes(lumps.ids[field.lump]) : ByteView{};
    ByteReader in(bytes);
    for (std::size_t start = 0; start + field.record_size <= bytes.size(); start += field.record_size) {
        in.seek(start + field.offset);
        if (field.is_wanted(in.i16())) return true;
    }
    return false;
} catch (const Refusal&) {
    return false;
}

}  // namespace

std::vector<MapFeature> features_beyond_doom(const map::Document& document, const defs::Definitions& defs) {
    std::vector<MapFeature> features;
    const auto survey = [&](const auto& items, map::Record record) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            const FeatureUse use = feature_of(items[index], defs);
            if (use.origin == Origin::Doom) continue;
            features.push_back(
                {first_level_with(use.origin), record, index, fmt::format("{} {}", use.kind, use.number)});
        }
    };
    survey(document.lines, map::Record::Line);
    survey(document.sectors, map::Record::Sector);
    survey(document.things, map::Record::Thing);
    return features;
}

std::optional<MapNeed> greatest_map_need(const Content& content) {
    std::optional<MapNeed> greatest;
    for (const Name name : maps_over_iwad(content.archive)) {
        auto need = need_of(content, name);
        if (need && (!greatest || need->level > greatest->level)) greatest = std::move(need);
        if (greatest && greatest->level >= rules::Compatibility::Mbf21) break;
    }
    return greatest;
}

std::optional<MapNeed> id24_map_need(const Content& content) {
    for (const Name name : maps_over_iwad(content.archive)) {
        if (!skim(content.archive, name, id24_specials) && !skim(content.archive, name, id24_things)) continue;
        if (auto need = need_of(content, name); need && need->level == rules::Compatibility::Id24) return need;
    }
    return std::nullopt;
}

bool places_id24_things(const Content& content) {
    const std::vector<Name> names = maps_over_iwad(content.archive);
    return std::any_of(names.begin(), names.end(), [&](Name name) { return skim(content.archive, name, id24_things); });
}

}  // namespace gehenna::game
