#pragma once

#include "game/game.hpp"

namespace gehenna::game {

/// `fresh`, a game at its first tic, with the player where they stood in `old`, and with what they had there.
/// The two may be of different content. A dead player keeps only the place.
Game carry_over(const Game& old, int player, const Game& fresh);

}  // namespace gehenna::game
