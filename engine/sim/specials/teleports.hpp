#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

/// Does nothing from behind, so that one can step off a teleporter.
bool start(Level& level, const Activation& activation, defs::action::Teleport action);

}  // namespace gehenna::sim
