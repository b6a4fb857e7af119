#pragma once

#include <string>
#include <vector>

#include "scene/cheat.hpp"
#include "sim/level.hpp"

namespace gehenna::sim {

/// A line for each of the level's scripts: "script 3 (2 arguments): delayed for 35 tics".
std::vector<std::string> list_scripts(const Level& level);

/// Starts another run of a script, with the player as its activator.
void run_script_for(Level& level, const Player& player, const scene::cheat::RunScript& cheat);

}  // namespace gehenna::sim
