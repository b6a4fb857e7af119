#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// The friction that MBF finds under `actor`: of the sectors that it stands on, the muddiest.
Friction friction_under(const Level& level, const Actor& actor);

/// The friction for a step that `actor` takes now. Mud grips better the faster it is already going.
Friction friction_for_step(Level& level, Actor& actor);

/// Whether `actor` rebounds from walls, being on ice.
bool is_on_ice(const Level& level, const Actor& actor);

/// Slows `actor`, which is on the ground and set out from `start` this tic.
void apply_friction(Level& level, Actor& actor, Vec2 start);

}  // namespace gehenna::sim
