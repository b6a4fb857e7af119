#pragma once

#include "game/game.hpp"

namespace gehenna::game {

/// Where the game goes on: by the normal exit or the one that was taken, and from an episode's end to the next
/// episode. Empty if there is no such map.
Name next_level(const Game& game);

}  // namespace gehenna::game
