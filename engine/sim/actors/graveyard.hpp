#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Frees the slots of removed actors that nothing refers to. Only for between tics.
void reclaim_actors(Level& level);

}  // namespace gehenna::sim
