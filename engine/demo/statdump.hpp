#pragma once

#include <string>

#include "game/game.hpp"

namespace gehenna::demo {

/// What DOS's statdump.exe, and Chocolate Doom's -statdump, print of each intermission so far, byte for byte.
std::string statdump(const game::Game& game);

}  // namespace gehenna::demo
