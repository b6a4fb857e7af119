#pragma once

#include "sim/physics/sides.hpp"

// UDMF's walkable middle textures: thin walls that things can stand on or pass under.

namespace gehenna::sim {

/// Leaves of the last opening, which is through `line`, the part above or below its walkable middle texture.
void narrow_by_middle_texture(Level& level, const map::Line& line, const Actor& actor);

/// Measures the gap through a line as `actor` finds it.
inline const Opening& measure_opening_for(Level& level, LineId id, const Actor& actor) {
    const map::Line& line = level.line(id);
    const Opening& opening = measure_opening(level, line);
    if (line.flags.has(map::LineFlag::SolidMiddle)) narrow_by_middle_texture(level, line, actor);
    return opening;
}

/// Gives a thing that the map has just placed the floor and ceiling that such textures make for it.
void fit_between_middle_textures(Level& level, Actor& actor);

}  // namespace gehenna::sim
