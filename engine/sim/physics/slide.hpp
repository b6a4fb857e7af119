#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Moves a blocked player up to the wall in the way, and along it.
void slide(Level& level, Actor& actor);

}  // namespace gehenna::sim
