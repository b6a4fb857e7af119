#pragma once

#include "sim/level.hpp"

// What lies at the end of a move, gathered in the level's `Probe`. Whether the move is then made is for `move.hpp`.

namespace gehenna::sim {

void begin_probe(Level& level, const Actor& actor, Vec2 position);

/// Starts the probe's heights from the sector at its centre.
SubsectorId ground_probe(Level& level);

/// Returns the subsector at `position` if the way is clear of things and lines, and else None. A probe that
/// fails may leave the last one's heights, unless `needs_heights`.
SubsectorId probe_position(Level& level, Actor& actor, Vec2 position, bool needs_heights);

/// Whether the probe's actor is a player who may walk out of `line`, being stuck in it already.
bool may_leave(const Level& level, const map::Line& line);

/// For a line that is in the way of `actor`.
void hit_line(Level& level, LineId id, Actor& actor, bool from_behind);

}  // namespace gehenna::sim
