#pragma once

#include <algorithm>

#include "core/numbered_list.hpp"
#include "demo/observation.hpp"

// Helpers for reading an observation.

namespace gehenna::demotool {

using demo::Observation;

/// What a record of a trace is about.
enum class ObjectKind : std::uint8_t { Game, Player, Actor, Sector, Line, Polyobject };

constexpr std::span<const std::string_view> fields_of(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Player: return demo::player_fields;
    case ObjectKind::Actor: return demo::actor_fields;
    case ObjectKind::Sector: return demo::sector_fields;
    case ObjectKind::Line: return demo::line_fields;
    case ObjectKind::Polyobject: return demo::polyobject_fields;
    default: return {};
    }
}

/// The number of fields if there is no such one.
constexpr std::size_t field_index(ObjectKind kind, std::string_view name) {
    const std::span<const std::string_view> fields = fields_of(kind);
    return std::find(fields.begin(), fields.end(), name) - fields.begin();
}

namespace actor_field {
inline constexpr std::size_t type = field_index(ObjectKind::Actor, "type");
inline constexpr std::size_t state = field_index(ObjectKind::Actor, "state");
inline constexpr std::size_t x = field_index(ObjectKind::Actor, "x");
inline constexpr std::size_t y = field_index(ObjectKind::Actor, "y");
inline constexpr std::size_t z = field_index(ObjectKind::Actor, "z");
inline constexpr std::size_t angle = field_index(ObjectKind::Actor, "angle");
inline constexpr std::size_t vx = field_index(ObjectKind::Actor, "vx");
inline constexpr std::size_t vy = field_index(ObjectKind::Actor, "vy");
/// What a player would notice of their own body.
inline constexpr auto felt_by_player = std::to_array<std::size_t>({x, y, z, angle});
}  // namespace actor_field

namespace player_field {
inline constexpr std::size_t actor = field_index(ObjectKind::Player, "actor");
inline constexpr std::size_t health = field_index(ObjectKind::Player, "health");
}  // namespace player_field

inline Vec2 position_of(const Observation::Actor& actor) {
    return {Fixed{actor.values[actor_field::x]}, Fixed{actor.values[actor_field::y]}};
}

/// Drops the actors whose type was set to 0, which no real one has.
inline void sweep_removed(Observation& observation) {
    std::erase_if(observation.actors,
                  [](const Observation::Actor& actor) { return actor.values[actor_field::type] == 0; });
}

/// More than any map that loads has.
inline constexpr int most_sectors_or_lines = 1 << 24;

}  // namespace gehenna::demotool
