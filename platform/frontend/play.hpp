#pragma once

#include "options/game_options.hpp"

namespace gehenna::frontend {

/// Plays in a window until the player leaves.
void play(const options::GameOptions& options, Diagnostics& diagnostics);

}  // namespace gehenna::frontend
