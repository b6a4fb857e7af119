#pragma once

#include "sim/level.hpp"

// MUSINFO: entering the sector of a music changer changes the song, after a moment.

namespace gehenna::sim {

/// Which song a music changer asks for; 0 is the map's own. None for any other thing.
std::optional<int> music_number(const map::Map& map, int thing);
/// Which of SNDINFO's ambient sounds a thing plays. None for any other thing.
std::optional<int> ambient_number(const map::Map& map, int thing);

void run_music_changers(Level& level);

}  // namespace gehenna::sim
