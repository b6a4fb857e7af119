#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// One tic of an actor: its momentum, then its state.
void take_turn(Level& level, Actor& actor);

/// Frees the slots of removed actors that nothing refers to. Only for between tics.
void reclaim_actors(Level& level);

}  // namespace gehenna::sim
