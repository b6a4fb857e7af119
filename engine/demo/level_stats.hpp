#pragma once

#include <string>

#include "game/game.hpp"

namespace gehenna::demo {

/// A line for each level left so far, laid out as dsda-doom's levelstat.txt.
std::string level_stats(const game::Game& game);

}  // namespace gehenna::demo
