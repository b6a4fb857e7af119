#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

/// Starts what the map's sectors and lines do from the beginning.
void start_effects(Level& level);

Progress take_turn(Level& level, Effect& effect);

}  // namespace gehenna::sim
