#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Whether `actor` has the keys that `special` needs. A player who has not is told so.
bool unlocks(Level& level, const Actor* actor, const defs::LineSpecial& special);

/// The same for the lock of its line.
bool unlocks_line(Level& level, const Actor* actor, const defs::LineSpecial& special);

}  // namespace gehenna::sim
