#pragma once

#include <memory>

#include "loading/load.hpp"
#include "options/game_options.hpp"
#include "options/settings/settings.hpp"

namespace gehenna::frontend {

/// Content, with the files that it came from.
struct Loaded {
    loading::Files files;
    std::shared_ptr<const game::Content> content;
};

/// Adds what the player has set up to go with those files: the autoloads, and Doom's executable for its text.
loading::Files with_players_files(loading::Files files, const options::GameOptions& options,
                                  const settings::GameSettings& settings, Diagnostics& diagnostics);

/// Reads the files afresh, and notes the mod's title if GAMECONF gives one. Throws `Refusal`.
Loaded load(const loading::Files& files, Diagnostics& diagnostics);

}  // namespace gehenna::frontend
