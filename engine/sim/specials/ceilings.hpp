#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::MoveCeiling& action);
bool start(Level& level, const Activation& activation, defs::action::RaiseCeilingLowerFloor action);
/// Also restarts the stopped ceilings with that tag.
bool start(Level& level, const Activation& activation, const defs::action::Crusher& action);
/// Stops any moving ceiling with that tag, crusher or not.
bool start(Level& level, const Activation& activation, defs::action::StopCrusher action);

/// Ends the moving ceilings with that tag, stopped or not.
void remove_ceilings(Level& level, int tag);

Progress run(Level& level, CeilingMover& ceiling);

}  // namespace gehenna::sim
