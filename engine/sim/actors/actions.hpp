#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Runs the action of the state that `actor` has just entered. A weapon's action does nothing here.
void run_action(Level& level, Actor& actor, const defs::State& state);

void run_mbf_action(Level& level, Actor& actor, const defs::State& state);
void run_mbf21_action(Level& level, Actor& actor, const defs::State& state);

}  // namespace gehenna::sim
