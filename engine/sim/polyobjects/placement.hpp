#pragma once

#include "sim/level.hpp"

// Putting polyobjects in the level, and moving them one step.

namespace gehenna::sim {

/// Takes each from its anchor to its start spot.
void start_polyobjects(Level& level);

/// Works out the lines of the level's polyobjects from where they are.
void rebuild_polyobject_lines(Level& level);

// Each pushes what is in the way. If anything is, the polyobject stays where it was, and the answer is false.
bool slide_polyobject(Level& level, PolyobjectId id, Vec2 step);
bool turn_polyobject(Level& level, PolyobjectId id, Angle turn);

}  // namespace gehenna::sim
