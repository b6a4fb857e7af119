#include "defs/screens/interlevel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "defs/screens/references.hpp"

namespace gehenna::defs {
namespace {

constexpr std::size_t most_interlevel_animations = 4096;

std::vector<Interlevel::Condition> interlevel_conditions(const wad::JsonValue& owner) {
    std::vector<Interlevel::Condition> conditions;
    for (const wad::JsonValue& json : owner["conditions"].items()) {
        conditions.push_back(
            {json["condition"].choice(Interlevel::Condition::Test::Entering), json["param"].integer()});
    }
    return conditions;
}

Interlevel::Frame interlevel_frame(const wad::JsonValue& json, const References& references) {
    constexpr int stays = 0x1, fixed_time = 0x2, random_time = 0x4, part_way = 0x1000;
    const int type = json["type"].integer();
    const int timing = type & (stays | fixed_time | random_time);
    Interlevel::Frame frame{.picture = references.picture(json["image"]), .starts_part_way = (type & part_way) != 0};
    if (timing == fixed_time || timing == random_time) {
        frame.least_tics = frame.most_tics = std::max(1, json["duration"].tics());
    } else if (timing != stays) {
        json["type"].warn("should have just one of the bits 1, 2 and 4", "the frame stays");
    }
    if (timing == random_time) {
        if (json["maxduration"].tics() < json["duration"].tics()) json["maxduration"].warn("is less than duration");
        frame.most_tics = std::max(frame.least_tics, json["maxduration"].tics());
    }
    return frame;
}

Interlevel::Animation interlevel_animation(const wad::JsonValue& json, const References& references) {
    Interlevel::Animation animation{read_coordinate(json["x"]), read_coordinate(json["y"])};
    for (const wad::JsonValue& frame : json["frames"].required().items()) {
        animation.frames.push_back(interlevel_frame(frame, references));
    }
    animation.conditions = interlevel_conditions(json);
    return animation;
}

}  // namespace

std::optional<Interlevel> read_interlevel(const Definitions& defs, const wad::Archive& archive, LumpId lump,
                                          Diagnostics& diagnostics) {
    const References references(defs, &archive, diagnostics);
    Interlevel interlevel;
    const bool used = wad::read_json(archive, lump, {"interlevel"}, diagnostics, [&](const wad::JsonValue& data) {
        interlevel.music = references.song(data["music"]);
        interlevel.background = references.picture(data["backgroundimage"].required());
        std::size_t count = 0;
        for (const wad::JsonValue& json : data["layers"].items()) {
            Interlevel::Layer& layer = interlevel.layers.emplace_back();
            layer.conditions = interlevel_conditions(json);
            for (const wad::JsonValue& animation : json["anims"].items()) {
                if (++count > most_interlevel_animations) {
                    animation.refuse(fmt::format("there are over {} animations", most_interlevel_animations));
                }
                layer.animations.push_back(interlevel_animation(animation, references));
            }
        }
    });
    return used ? std::optional(std::move(interlevel)) : std::nullopt;
}

}  // namespace gehenna::defs
