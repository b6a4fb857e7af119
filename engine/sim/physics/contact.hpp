#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Acts on the probe's actor running into `other`, which it is in contact with. Returns whether it may go on.
bool passes_actor(Level& level, Actor& other);

}  // namespace gehenna::sim
