#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Spreads a noise from `origin` through open lines, and past at most one that blocks sound.
/// Monsters that wait in the sectors reached will go for `source`.
void make_noise(Level& level, const Actor& origin, const Actor& source);

}  // namespace gehenna::sim
