#pragma once

#include "sim/specials/activation.hpp"

// Running a special, whatever set it off.

namespace gehenna::sim {

/// Whether the level's rules have this special. One that they lack does nothing.
bool is_known(const Level& level, const defs::LineSpecial& special);

/// Calls `visit` with each line whose special has that kind of action, as the map wrote it.
template <class Action>
void for_each_line_with(const Level& level, auto visit) {
    for (const auto& [line, special] : level.map().line_specials.entries) {
        if (special.template as<Action>() && is_known(level, special)) visit(line, *special.template as<Action>());
    }
}

/// Whether it is ignored for having no tag.
bool lacks_tag(const Level& level, const defs::LineSpecial& special);

/// Starts its action, whatever its triggers and its lock. Returns whether anything came of it.
bool perform(Level& level, const defs::LineSpecial& special, const Activator& activator);

/// Runs an action special by its number, in a map of any dialect. Returns whether anything came of it.
bool execute_special(Level& level, const defs::SpecialCall& call, const Activator& activator = {});

/// Runs one of Doom's specials on a tag, with no line. Teleporters, manual and locked doors do nothing.
void run_for_boss(Level& level, int number, int tag, Actor& boss);

/// MBF's code pointer: as if a player with no keys used such a line. One that does not repeat works once for each
/// actor.
void run_line_effect(Level& level, int number, int tag, Actor& actor);

}  // namespace gehenna::sim
