#pragma once

#include "sim/level.hpp"

// A tic of an actor's own momentum.

namespace gehenna::sim {

inline constexpr Fixed hover_speed = 4_units;

void move_horizontally(Level& level, Actor& actor);
void move_vertically(Level& level, Actor& actor);

/// MBF: pushes a resting object off the ledges that its centre hangs over.
void topple(Level& level, Actor& actor);
/// Lets a toppling object that had nearly settled move freely again.
void unsettle(Actor& actor);

/// Whether the line that last lowered the probe's ceiling has sky behind it, at the height of `missile`.
bool hits_sky_wall(const Level& level, const Actor& missile);

}  // namespace gehenna::sim
