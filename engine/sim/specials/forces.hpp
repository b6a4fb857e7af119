#pragma once

#include "sim/specials/movers.hpp"

// Boom's friction, winds, currents and point forces. Each acts only while its sector has the matching bit.

namespace gehenna::sim {

/// With the move factor that goes with it.
Friction friction_of_factor(Fixed factor);

/// Lines over 100 units long make ice, and shorter ones mud.
void add_friction(Level& level, const map::Line& line, defs::action::Friction action);
void add_pushers(Level& level, const map::Line& line, const defs::action::Push& action);

Progress run(Level& level, SlipperyFloor& floor);
Progress run(Level& level, Pusher& pusher);

inline void mark_scrolled(const Level& level, Actor& actor) {
    if (level.rules().mbf21_features) actor.marks.add(Mark::Scrolled);
}

}  // namespace gehenna::sim
