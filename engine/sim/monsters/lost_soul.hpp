#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Flies straight at the target, until it hits something.
void charge(Level& level, Actor& soul);

/// A pain elemental's attack. A soul with no room dies at once.
void spit_soul(Level& level, Actor& elemental, Angle angle);

}  // namespace gehenna::sim
