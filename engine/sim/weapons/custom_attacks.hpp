#pragma once

#include "sim/weapons/hitscan.hpp"

// What MBF21's attacks for monsters and for weapons have in common.

namespace gehenna::sim {

using Arguments = std::array<int, 8>;

// Patches give degrees in fixed point, and the actions convert them in two ways that round differently.
constexpr Angle turn_of(Fixed degrees) {
    return Angle::wrap((std::int64_t{degrees.raw} << 16) / 360);
}
constexpr Angle angle_from_degrees(Fixed degrees) {
    return Angle::wrap(std::int64_t{degrees.raw} * (45_degrees / 45).raw >> 16);
}

/// `base` times a roll of `faces`.
int roll_damage(Level& level, int base, int faces);

/// Arguments, after the type: angle, pitch, rightward and upward offsets.
void adjust_projectile(Level& level, Actor& missile, const Actor& shooter, const Arguments& args);

/// Arguments: horizontal and vertical spread, count, damage, its dice.
void shoot_spread(Level& level, Actor& shooter, Fixed slope, const Arguments& args);

}  // namespace gehenna::sim
