#pragma once

#include "sim/level.hpp"

// The events that set off a line's special.

namespace gehenna::sim {

void cross_line(Level& level, LineId line, Actor& actor, bool from_behind);
void shoot_line(Level& level, LineId line, Actor& actor);
/// Returns whether it is a line that `actor` can use, even if nothing came of it.
bool use_line(Level& level, LineId line, Actor& actor, bool from_behind);

/// For a line with a special that stopped `actor`, or was under it when it was stopped. A missile's is an impact.
void push_line(Level& level, LineId line, Actor& actor, bool from_behind);
/// For a line that has lost health. `source` may be null.
void damage_line(Level& level, LineId line, Actor* source, bool destroyed);

/// The line's number and arguments as they now are.
defs::SpecialCall call_of(const Level& level, LineId line);
/// The line's special as it now is: nothing once it is spent, or if the rules lack it. A spent action special keeps
/// its triggers, so a monster that pushed it can still try to use it.
defs::LineSpecial special_of(const Level& level, LineId line);
/// Gives a line another special, or none. What sets it off stays as it was.
void set_line_special(Level& level, LineId line, const defs::SpecialCall& call);

/// Whatever its trigger and its lock.
void force_line(Level& level, LineId line, Actor& actor);

/// Whether anything's crossing sets it off, under the level's rules.
bool can_be_crossed(const Level& level, const defs::LineSpecial& special);

}  // namespace gehenna::sim
