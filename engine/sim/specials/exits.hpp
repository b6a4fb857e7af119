#pragma once

#include "sim/specials/activation.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::Exit& action);

}  // namespace gehenna::sim
