#pragma once

#include "sim/specials/activation.hpp"

namespace gehenna::sim {

/// Runs any of the specials that act on things.
bool start(Level& level, const Activation& activation, const defs::action::OnThings& action);

}  // namespace gehenna::sim
