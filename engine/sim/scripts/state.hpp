#pragma once

#include "acs/state.hpp"
#include "core/fixed.hpp"
#include "core/name.hpp"
#include "scene/command.hpp"

namespace gehenna::sim {

/// A level's ACS scripts, and what only they can change.
struct Scripts {
    acs::LevelState machine;
    Name sky;                    ///< Unless empty, in place of the level's own.
    Fixed gravity = 1_units;     ///< A share of the level's.
    Fixed air_control{-1};       ///< Unless negative, in place of the level's.
    scene::Commands commands{};  ///< As the players gave them, whatever scripts allow them to do.
    scene::Commands last_commands{};

    GEHENNA_FIELDS(machine, sky, gravity, air_control, commands, last_commands)
};

}  // namespace gehenna::sim
