#pragma once

#include "sim/level.hpp"

// The ways in which a line special is set off. All of them go by its row in defs.

namespace gehenna::sim {

void cross_line(Level& level, LineId line, Actor& actor, bool from_behind);
void shoot_line(Level& level, LineId line, Actor& actor);
/// Returns whether it is a line that `actor` can use, even if nothing came of it.
bool use_line(Level& level, LineId line, Actor& actor, bool from_behind);

/// Whatever its trigger and its lock.
void force_line(Level& level, LineId line, Actor& actor);
/// Runs a special on a tag, with no line. Teleporters, manual and locked doors do nothing.
void run_for_boss(Level& level, int number, int tag, Actor& boss);
/// MBF's code pointer: as if a player with no keys used such a line. One that does not repeat works once for each
/// actor.
void run_line_effect(Level& level, int number, int tag, Actor& actor);

/// The row for `number`, if the rules know it.
std::optional<defs::LineSpecial> known_special(const Level& level, int number);

}  // namespace gehenna::sim
