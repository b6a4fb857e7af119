#include "defs/load_skies.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "wad/json_lump.hpp"

namespace gehenna::defs {
namespace {

using wad::JsonValue;

enum class SkyType : std::uint8_t { Plain, Fire, Layered };

constexpr double furthest_sky_texel = 32'767;
constexpr double largest_sky_scale = 64;

TextureId sky_texture(const JsonValue& field, const Textures& textures) {
    const Name name = field.required().name();
    const auto found = textures.wall_by_name.find(name);
    if (found == textures.wall_by_name.end()) field.refuse(fmt::format("texture {} is not defined", name.view()));
    return found->second;
}

SkyLayer read_sky_layer(const JsonValue& entry, const Textures& textures) {
    const SkyLayer usual;
    const auto texels = [&](std::string_view key, double fallback) {
        return entry[key].number_in(-furthest_sky_texel, furthest_sky_texel, fallback);
    };
    const auto scale = [&](std::string_view key) {
        return entry[key].number_in(1 / largest_sky_scale, largest_sky_scale, 1);
    };
    return {.texture = sky_texture(entry["name"], textures),
            .horizon = texels("mid", usual.horizon),
            .scroll_x = texels("scrollx", 0),
            .scroll_y = texels("scrolly", 0),
            .scale_x = scale("scalex"),
            .scale_y = scale("scaley")};
}

Fire read_fire(const JsonValue& entry) {
    Fire fire{.tics_a_step = std::max(entry["updatetime"].required().tics(), 1)};
    for (const JsonValue& colour : entry["palette"].required().items())
        fire.colours.push_back(static_cast<std::uint8_t>(colour.required().integer_in(0, UINT8_MAX)));
    return fire;
}

void add_sky(Skies& skies, const JsonValue& entry, const Textures& textures) {
    const SkyType type = entry["type"].required().choice(SkyType::Layered);
    const auto part = [&](std::string_view key, SkyType owner) {
        const JsonValue value = entry[key];
        if (type == owner) return std::optional(value.required());
        if (value) value.warn(fmt::format("is only for a sky of type {}", index_of(owner)), "ignoring it");
        return std::optional<JsonValue>();
    };
    Sky sky{read_sky_layer(entry, textures)};
    if (const auto front = part("foregroundtex", SkyType::Layered)) sky.front = read_sky_layer(*front, textures);
    if (const auto fire = part("fire", SkyType::Fire)) skies.fires.edit(sky.back.texture) = read_fire(*fire);
    skies.by_texture.edit(sky.back.texture) = sky;
}

void add_sky_flat(Skies& skies, const JsonValue& entry, const Textures& textures) {
    const JsonValue field = entry["flat"].required();
    const auto flat = textures.flat_by_name.find(field.name());
    if (flat == textures.flat_by_name.end()) field.refuse(fmt::format("flat {} is not defined", field.name().view()));
    if (flat->second == textures.sky_flat) field.refuse("this flat always shows the level's own sky");
    const TextureId sky = sky_texture(entry["sky"], textures);
    skies.by_flat.edit(flat->second) = sky;
}

}  // namespace

Skies load_skies(const wad::Archive& archive, const Textures& textures, Diagnostics& diagnostics) {
    Skies skies;
    const auto add_each = [&](const std::vector<JsonValue>& entries, auto add) {
        for (const JsonValue& entry : entries) {
            try {
                add(skies, entry.required(), textures);
            } catch (const Refusal& refusal) {
                diagnostics.warn(refusal, "leaving out the entry");
            }
        }
    };
    wad::read_json(archive, archive.find("SKYDEFS"), {"skydefs"}, diagnostics, [&](const JsonValue& data) {
        const std::vector<JsonValue> defined = data["skies"].items(), mapped = data["flatmapping"].items();
        add_each(defined, add_sky);
        add_each(mapped, add_sky_flat);
    });
    return skies;
}

}  // namespace gehenna::defs
