#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

/// A perpetual or toggling one also restarts the stopped lifts with that tag.
bool start(Level& level, const Activation& activation, const defs::action::Lift& action);
bool start(Level& level, const Activation& activation, defs::action::StopLift action);

Progress run(Level& level, Lift& lift);

}  // namespace gehenna::sim
