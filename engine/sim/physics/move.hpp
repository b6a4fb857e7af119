#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

inline constexpr Fixed highest_step = 24_units;

/// Whether a move may take a walking monster over a ledge.
enum class Dropoff : std::uint8_t { Refused, Allowed, AfterTarget };

/// Whether `actor` would be clear of walls and things at `position`, heights aside. It fills the probe, and it acts
/// on what is touched there: items are taken, and missiles strike.
bool check_position(Level& level, Actor& actor, Vec2 position);

/// Moves `actor` if it fits, and triggers the lines that it crosses.
bool try_move(Level& level, Actor& actor, Vec2 position, Dropoff dropoff);

/// Moves `actor` regardless of walls. What stands there is killed, or else it prevents the move.
bool teleport_move(Level& level, Actor& actor, Vec2 position, bool from_boss);

}  // namespace gehenna::sim
