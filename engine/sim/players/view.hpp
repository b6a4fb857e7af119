#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Works out how high the player's eyes are, and how far they and the weapon bob.
void update_view(Level& level, Player& player);

}  // namespace gehenna::sim
