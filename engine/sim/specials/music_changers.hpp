#pragma once

#include "sim/level.hpp"

// MUSINFO: entering the sector of a music changer changes the song, after a moment.

namespace gehenna::sim {

/// Which song a music changer asks for; 0 is the map's own. None for any other thing.
inline std::optional<int> music_number(const map::Thing& thing) {
    return defs::music_changer_types.number_of(thing.type);
}

void run_music_changers(Level& level);

}  // namespace gehenna::sim
