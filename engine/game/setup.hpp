#pragma once

#include <array>

#include "core/fields.hpp"
#include "core/inventory.hpp"
#include "core/name.hpp"
#include "rules/compatibility.hpp"

namespace gehenna::game {

/// Everything, besides content and commands, that decides how a game goes.
struct Setup {
    rules::Compatibility compatibility = rules::Compatibility::Doom19;
    rules::Options options;
    Skill skill = Skill::Medium;
    Name map;
    std::array<bool, max_players> players{true};
    int viewer = 0;  ///< The player at this screen.
    Deathmatch deathmatch = Deathmatch::Off;
    bool fast = false;
    bool respawn = false;
    bool no_monsters = false;
    bool pistol_start = false;
    bool solo_net = false;  ///< Co-op's rules for one player.

    bool operator==(const Setup&) const = default;
    GEHENNA_FIELDS(compatibility, options, skill, map, players, viewer, deathmatch, fast, respawn, no_monsters,
                   pistol_start, solo_net)
};

}  // namespace gehenna::game
