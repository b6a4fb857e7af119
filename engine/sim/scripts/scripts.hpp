#pragma once

#include "acs/program.hpp"
#include "sim/specials/activation.hpp"

// Where play meets ACS. Each of these does nothing in a level without scripts.

namespace gehenna::sim {

/// Starts the scripts that a level begins with, and those that other levels asked for.
void start_scripts(Level& level);
void run_scripts(Level& level);
/// Takes from the players' commands what scripts have forbidden.
void restrain_commands(Level& level);

/// Runs every script of a type at once, until it ends or waits. `activator` may be null.
void run_scripts_of_type(Level& level, acs::ScriptType type, const Actor* activator);

bool start(Level& level, const Activation& activation, const defs::action::Script& action);
bool start(Level& level, const Activation& activation, defs::action::Lightning action);
bool start(Level& level, const Activation& activation, defs::action::SetPlayerProperty action);

}  // namespace gehenna::sim
