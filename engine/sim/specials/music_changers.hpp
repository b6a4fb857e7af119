#pragma once

#include "sim/level.hpp"

// MUSINFO: entering the sector of a music changer changes the song, after a moment.

namespace gehenna::sim {

/// From 1, or 0 for a thing that is no music changer.
inline int music_number(const map::Thing& thing) {
    return thing.type > 14100 && thing.type <= 14164 ? thing.type - 14100 : 0;
}

void run_music_changers(Level& level);

}  // namespace gehenna::sim
