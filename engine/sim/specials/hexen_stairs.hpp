#pragma once

#include "sim/specials/movers.hpp"

// The stairs of action specials, which may pause between steps, arrive together, and go back after a time.

namespace gehenna::sim {

bool build_hexen_stairs(Level& level, const Activation& activation, const defs::action::Stairs& action);
/// Notes that the sector's floor has arrived. Once all of a flight have, it can be used again.
void finish_hexen_step(Level& level, SectorId sector);
Progress run(Level& level, StairStep& step);

}  // namespace gehenna::sim
