#pragma once

#include <memory>
#include <utility>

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

/// Reads the files afresh. Throws `Refusal`.
inline Loaded load(const loading::Files& files, Diagnostics& diagnostics) {
    return {files, loading::load_content(files, diagnostics)};
}

}  // namespace gehenna::frontend
