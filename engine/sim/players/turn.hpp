#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// One tic of a player's command. Their body moves later, in its own turn.
void take_turn(Level& level, Player& player);

}  // namespace gehenna::sim
