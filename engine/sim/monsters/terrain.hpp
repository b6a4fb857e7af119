#pragma once

#include "sim/level.hpp"

// What MBF's monsters know of the ground they walk on.

namespace gehenna::sim {

/// Whether its sector is a lift, moving or not.
bool is_on_lift(const Level& level, const Actor& actor);

enum class CeilingMotion : std::uint8_t { Still, Rising, Descending };
CeilingMotion ceiling_motion_over(const Level& level, const Actor& actor);

/// The way back from the high ledges that `actor` hangs over; zero if there are none.
Vec2 way_off_ledge(Level& level, const Actor& actor);

}  // namespace gehenna::sim
