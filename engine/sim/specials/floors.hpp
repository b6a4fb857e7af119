#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::MoveFloor& action);
bool start(Level& level, const Activation& activation, defs::action::ChangeFloor action);
bool start(Level& level, const Activation& activation, defs::action::Donut action);
bool start(Level& level, const Activation& activation, const defs::action::Elevator& action);

Progress run(Level& level, FloorMover& floor);
Progress run(Level& level, Elevator& elevator);

}  // namespace gehenna::sim
