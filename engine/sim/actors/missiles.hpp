#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

inline constexpr Fixed muzzle_height = 32_units;

Actor& fire_missile_at(Level& level, Actor& shooter, const Actor& target, ThingType type);
/// Fires where `shooter` faces, with auto-aim. Returns null if the missile exploded at once.
Actor* fire_aimed_missile(Level& level, Actor& shooter, ThingType type);

/// Sends a new missile half a tic on its way. If that is blocked, explodes it and returns false.
bool launch(Level& level, Actor& missile);
void explode_missile(Level& level, Actor& missile);

/// Turns `missile` and its velocity to `angle`.
void steer(const Level& level, Actor& missile, Angle angle);
/// The climb that gains `rise` over `distance`, at `speed`.
Fixed climb_to_reach(Fixed rise, Fixed distance, Fixed speed);

}  // namespace gehenna::sim
