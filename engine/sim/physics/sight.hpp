#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Whether a straight line runs clear from the eyes of `looker` to any part of `target`.
bool can_see(Level& level, const Actor& looker, const Actor& target);

/// Whether `target` is within `field` of where `looker` faces, half of it to each side.
bool within_field(const Actor& looker, const Actor& target, Angle field);

}  // namespace gehenna::sim
