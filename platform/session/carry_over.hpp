#pragma once

#include "game/game.hpp"

namespace gehenna::session {

/// `fresh`, a game at its first tic, with the player where they stood in `old`, and with what they had there.
/// The two may be of different content. A dead player keeps only the place.
game::Game carry_over(const game::Game& old, int player, const game::Game& fresh);

}  // namespace gehenna::session
