#pragma once

#include "core/workers.hpp"
#include "options/game_options.hpp"
#include "options/settings/settings.hpp"
#include "sound/system.hpp"

namespace gehenna::frontend {

class History;

/// What the program lends to its screens. All of it outlives them.
struct Services {
    const options::GameOptions& options;
    settings::Settings& settings;
    Workers& workers;
    sound::System* sound;  ///< Null with -nosound.
    Diagnostics& diagnostics;
    History* history = nullptr;  ///< Null where what is played is not to be remembered.
};

}  // namespace gehenna::frontend
