#pragma once

#include "launch/game_options.hpp"

namespace gehenna::app {

/// Plays in a window until the player leaves.
void play(const launch::GameOptions& options, Diagnostics& diagnostics);

}  // namespace gehenna::app
