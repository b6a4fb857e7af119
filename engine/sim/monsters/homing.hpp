#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

void fire_revenant_missile(Level& level, Actor& revenant);
/// Smokes and turns, but only on every fourth tic of the game's clock: so some missiles never home.
void guide_revenant_missile(Level& level, Actor& missile);

/// MBF21: turns toward the tracer; fully within `threshold`, and else by half, up to `most`.
void seek_tracer(Level& level, Actor& missile, Angle threshold, Angle most);

}  // namespace gehenna::sim
