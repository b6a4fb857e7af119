#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// `killer` is null for floors, crushers and the like.
void kill(Level& level, Actor& victim, Actor* killer);

}  // namespace gehenna::sim
