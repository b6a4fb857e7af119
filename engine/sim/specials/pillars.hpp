#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::Pillar& action);
Progress run(Level& level, Pillar& pillar);

}  // namespace gehenna::sim
