#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

/// Does nothing from behind, so that one can step off a teleporter.
bool start(Level& level, const Activation& activation, const defs::action::Teleport& action);
bool start(Level& level, const Activation& activation, const defs::action::thing::TeleportOthers& action);
bool start(Level& level, const Activation& activation, const defs::action::thing::TeleportGroup& action);

}  // namespace gehenna::sim
