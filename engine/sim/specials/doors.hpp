#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::Door& action);
Progress run(Level& level, Door& door);

// The two sector types that are doors on a timer.
void close_door_later(Level& level, SectorId sector, int delay);
void open_door_later(Level& level, SectorId sector, int delay);

}  // namespace gehenna::sim
