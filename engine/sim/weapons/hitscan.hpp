#pragma once

#include "sim/level.hpp"

// Attacks that arrive at once, and aiming.

namespace gehenna::sim {

inline constexpr Fixed bullet_range = 2048_units;
inline constexpr Fixed auto_aim_range = 1024_units;

struct Aim {
    Angle angle;
    Fixed slope;
};

enum class AimPast : std::uint8_t { Nobody, Friends };

/// The slope to the first thing that could be hit along `angle`, or 0. `aimed_at` then gives that thing.
Fixed aim(Level& level, const Actor& shooter, Angle angle, Fixed range, AimPast past = AimPast::Nobody);
/// Likewise, but from MBF on it looks past friends first.
Fixed aim_at_enemy(Level& level, const Actor& shooter, Angle angle, Fixed range);
inline Actor* aimed_at(Level& level) {
    return level.find(level.scratch.attack.aimed_at);
}

// A player's aim, which also tries a little to each side.
Fixed auto_aim_bullets(Level& level, const Actor& shooter);
Aim auto_aim_missile(Level& level, const Actor& shooter);

/// Leaves a puff or blood, and triggers the gun lines on its way.
void shoot(Level& level, Actor& shooter, Aim aim, Fixed range, int damage);

}  // namespace gehenna::sim
