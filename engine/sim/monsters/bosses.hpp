#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// When the last of a boss's kind dies on the right map, something opens or the level ends.
void boss_died(Level& level, Actor& boss);
/// The last of its kind opens the doors tagged 666, on any map.
void keen_died(Level& level, Actor& keen);

}  // namespace gehenna::sim
