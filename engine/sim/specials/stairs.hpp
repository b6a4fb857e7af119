#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

/// From each first step, the next lies behind a line that faces it, and has the same flat.
bool start(Level& level, const Activation& activation, const defs::action::Stairs& action);

/// Notes that the sector's floor has arrived. With the last step of generalized stairs, they can be used again.
void finish_step(Level& level, SectorId sector);

}  // namespace gehenna::sim
