#pragma once

#include "sim/level.hpp"

// UDMF's lines with health, whose specials run when they are damaged or destroyed.

namespace gehenna::sim {

/// 0 for one that never had any.
int health_of(const Level& level, LineId line);

/// Does nothing to a line with no health. `source` may be null.
void hurt_line(Level& level, LineId line, Actor* source, int amount);
/// For anything that has run into `line`. Only a missile does damage.
void strike_line(Level& level, LineId line, const Actor& actor);
/// Hurts the walls in `cells` that the level's present blast reaches.
void blast_lines(Level& level, CellRange cells);

}  // namespace gehenna::sim
