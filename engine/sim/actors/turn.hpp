#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// One tic of an actor: its momentum, then its state.
void take_turn(Level& level, Actor& actor);

}  // namespace gehenna::sim
