#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/fields.hpp"
#include "core/inventory.hpp"
#include "core/name.hpp"
#include "rules/compatibility.hpp"

namespace gehenna::game {

/// Everything, besides content and commands, that decides how a game goes.
struct Setup {
    static constexpr int longest_time_limit = 24 * 60;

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
    bool solo_net = false;     ///< Co-op's rules for one player.
    bool coop_spawns = false;  ///< Co-op's things for one player.
    int time_limit = 0;        ///< In minutes, for each level of a deathmatch; 0 for none.
    bool mapinfo = false;      ///< Whether MAPINFO applies, in files that it is read for.

    /// The numbers of those who are in the game, among which a demo may leave gaps.
    std::vector<int> present_players() const {
        std::vector<int> numbers;
        for (int number = 0; number < max_players; ++number) {
            if (players[number]) numbers.push_back(number);
        }
        return numbers;
    }
    bool is_multiplayer() const { return solo_net || std::ranges::count(players, true) > 1; }

    bool operator==(const Setup&) const = default;
    GEHENNA_FIELDS(compatibility, options, skill, map, players, viewer, deathmatch, fast, respawn, no_monsters,
                   pistol_start, solo_net, coop_spawns, time_limit, mapinfo)
};

}  // namespace gehenna::game
