#pragma once

#include "sim/level.hpp"

// Doom II's last boss: a shooter that spits cubes at its targets in turn, and a brain that ends the level.

namespace gehenna::sim {

void find_brain_targets(Level& level);
void wake_brain(Level& level);
void spit_cube(Level& level, Actor& shooter);
/// On arrival, the cube becomes a monster.
void fly_cube(Level& level, Actor& cube);

/// A wall of explosions, each of which sets off another.
void brain_scream(Level& level, const Actor& brain);
void spread_brain_explosion(Level& level, const Actor& explosion);

}  // namespace gehenna::sim
