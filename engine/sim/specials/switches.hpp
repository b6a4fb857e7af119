#pragma once

#include "sim/specials/activation.hpp"

namespace gehenna::sim {

/// Shows the other picture of the switch on the line's front, if it has one. One that repeats springs back.
void flip_switch(Level& level, LineId line, bool repeats);
void release_switches(Level& level);

/// Whether the actor is level with the switch on its side of the line, or with the wall if that shows no switch.
bool can_reach_switch(Level& level, const Activator& activator);

}  // namespace gehenna::sim
