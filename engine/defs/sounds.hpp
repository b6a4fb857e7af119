#pragma once

#include "core/name.hpp"
#include "defs/names.hpp"

namespace gehenna::defs {

struct Sound {
    Name lump;  ///< Without DS or DP, unless `is_whole_name`.
    int priority = 0;
    bool is_whole_name = false;
};

/// SNDINFO's "$ambient": what a map's ambient sound thing plays.
struct AmbientSound {
    SoundId sound{};
    float volume = 1;
    float attenuation = 0;  ///< How many times faster than others it fades with distance; 0 is heard everywhere.
    int least_tics = 0, most_tics = 0;  ///< From one start to the next; 0 for one that loops.

    bool loops() const { return most_tics == 0; }
};

}  // namespace gehenna::defs
