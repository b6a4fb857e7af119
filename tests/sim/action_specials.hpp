#pragma once

#include "triggers.hpp"

// Small maps in UDMF's dsda namespace, for testing action specials.

namespace gehenna::test {

/// The plan as it is now, in that namespace and under MBF21's rules.
Plan in_udmf(Plan plan);

/// Gives a line the special with this name, and sets the UDMF flags that are named.
LineId add_special(Plan& plan, LineId line, std::string_view name, defs::Args args,
                   std::initializer_list<const char*> flags = {});
/// The same for the wall that the player of `trigger_room` faces.
LineId add_switch(Plan& plan, std::string_view name, defs::Args args,
                  std::initializer_list<const char*> flags = {"playeruse"});
/// A line out of the way, for the test to set off with `set_off_line`.
LineId add_remote(Plan& plan, std::string_view name, defs::Args args);
Play& set_off_line(Play& play, LineId line);

/// Plays up to and including the tic in which the player uses such a switch.
Play use_special(std::string_view name, defs::Args args, Plan plan = tagged_room());

}  // namespace gehenna::test
