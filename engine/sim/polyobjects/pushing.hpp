#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Pushes, and perhaps hurts, the solid things that a polyobject's seg now cuts through. Returns whether there are any.
bool push_things(Level& level, PolyobjectId id, const map::Polyobject::Seg& seg);

}  // namespace gehenna::sim
