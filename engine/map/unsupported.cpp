#include "map/unsupported.hpp"

#include <algorithm>
#include <array>

#include "core/words.hpp"

namespace gehenna::map {
namespace {

struct UnsupportedFeature {
    std::string_view name;
    std::array<int, 5> line_specials;
    std::array<int, 10> thing_types;
    std::array<std::string_view, 4> fields;  ///< Of vertices and sectors.
    std::array<std::string_view, 2> lumps;
};

constexpr UnsupportedFeature unsupported[] = {
    {.name = "slopes",
     .line_specials = {118, 181},
     .thing_types = {1500, 1501, 1504, 1505, 9500, 9501, 9502, 9503, 9510, 9511},
     .fields = {"zfloor", "zceiling", "floorplane_a", "ceilingplane_a"}},
    {.name = "3D floors", .line_specials = {50, 160}},
    {.name = "portals",
     .line_specials = {57, 107, 156, 182, 301},
     .thing_types = {9077, 9078, 9080, 9081, 9082, 9083},
     .fields = {"portalfloor", "portalceiling"}},
    {.name = "DECORATE", .lumps = {"DECORATE"}},
    {.name = "ZScript", .lumps = {"ZSCRIPT"}},
};

/// The lists are padded with zeros and empty names, which match nothing.
template <class T>
bool lists(const auto& list, const T& value) {
    return value != T{} && std::find(list.begin(), list.end(), value) != list.end();
}

bool any_in(const auto& items, auto test) {
    return std::any_of(items.begin(), items.end(), test);
}

bool uses(const Document& document, const wad::Archive& archive, const UnsupportedFeature& feature) {
    const auto has_field = [&](const auto& record) {
        return any_in(record.extras, [&](const Extra& extra) { return lists(feature.fields, extra.key); });
    };
    return any_in(document.lines, [&](const auto& line) { return lists(feature.line_specials, line.special); }) ||
           any_in(document.things, [&](const auto& thing) { return lists(feature.thing_types, thing.type); }) ||
           any_in(document.vertices, has_field) || any_in(document.sectors, has_field) ||
           any_in(feature.lumps,
                  [&](std::string_view lump) { return !lump.empty() && archive.find(Name(lump)) != LumpId::None; });
}

}  // namespace

std::string unsupported_features(const Document& document, const wad::Archive& archive) {
    // Maps in Doom's format often ship with DECORATE for other engines, and play without it.
    if (document.specials_dialect() != defs::Dialect::Hexen) return {};
    std::string names;
    for (const UnsupportedFeature& feature : unsupported) {
        if (uses(document, archive, feature)) add_to_list(names, feature.name);
    }
    if (const std::size_t last = names.rfind(", "); last != std::string::npos) names.replace(last, 2, " and ");
    return names;
}

bool is_unsupported_special(defs::Dialect dialect, int number) {
    return dialect == defs::Dialect::Hexen &&
           any_in(std::span(unsupported), [&](const auto& feature) { return lists(feature.line_specials, number); });
}

bool is_unsupported_thing(defs::Dialect dialect, int type) {
    return dialect == defs::Dialect::Hexen &&
           any_in(std::span(unsupported), [&](const auto& feature) { return lists(feature.thing_types, type); });
}

}  // namespace gehenna::map
