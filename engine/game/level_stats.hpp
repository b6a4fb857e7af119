#pragma once

#include <string>

#include "game/game.hpp"

namespace gehenna::game {

/// A line for each level left so far, laid out as dsda-doom's levelstat.txt.
std::string level_stats(const Game& game);

}  // namespace gehenna::game
