#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// One whole step on the monster's heading, which must not be `Heading::None`.
Vec2 stride_of(const Level& level, const Actor& monster);

/// Takes a step, or opens the door in the way. Returns false if the monster needs another heading.
bool walk(Level& level, Actor& monster);

/// Finds a heading that leads toward the target, or away where that is wiser, and takes a step on it.
void choose_heading(Level& level, Actor& monster);

}  // namespace gehenna::sim
