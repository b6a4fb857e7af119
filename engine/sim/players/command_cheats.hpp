#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Applies the cheats that are in the command which the player holds.
void apply_command_cheats(Level& level, Player& player);

}  // namespace gehenna::sim
