#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Shows the other picture of the switch on the line's front, if it has one. One that repeats springs back.
void flip_switch(Level& level, LineId line, bool repeats);
void release_switches(Level& level);

}  // namespace gehenna::sim
