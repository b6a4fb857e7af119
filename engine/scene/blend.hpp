#pragma once

#include "scene/world.hpp"

// Pictures between tics. `share` runs from 0, at `from`, to 1, at `to`.

namespace gehenna::scene {

/// `to`, with whatever moved smoothly put back part of the way. Both must be of the same load of one level.
/// Overwrites `between`, reusing its memory.
void blend(const World& from, const World& to, Fixed share, World& between);

/// `to` itself after a teleport, or where the two are different bodies' views.
Camera blend(const Camera& from, const Camera& to, Fixed share);

}  // namespace gehenna::scene
