#pragma once

#include "options/game_options.hpp"

namespace gehenna::frontend {

/// Whether the options ask for a demo to be run through as fast as it goes, with no one at the controls.
bool is_batch(const options::GameOptions& options);

/// Plays the demo to its end and prints the rate. No settings are read, so the result is the same for everyone.
void run_batch(const options::GameOptions& options, Diagnostics& diagnostics);

}  // namespace gehenna::frontend
