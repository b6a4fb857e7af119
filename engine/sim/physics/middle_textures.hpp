#pragma once

#include "sim/level.hpp"

// UDMF's walkable middle textures: thin walls that things can stand on or pass under.

namespace gehenna::sim {

/// Measures the gap through a line as `actor` finds it: the part above or below a walkable middle texture.
const Opening& measure_opening_for(Level& level, LineId line, const Actor& actor);

/// Gives a thing that the map has just placed the floor and ceiling that such textures make for it.
void fit_between_middle_textures(Level& level, Actor& actor);

}  // namespace gehenna::sim
