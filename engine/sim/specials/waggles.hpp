#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::Waggle& action);
Progress run(Level& level, Waggle& waggle);

}  // namespace gehenna::sim
