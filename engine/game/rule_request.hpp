#pragma once

#include <optional>

#include "game/setup.hpp"

namespace gehenna::game {

/// The rules that a command line asks for, whether the user's or the one in a demo's footer.
struct RuleRequest {
    std::optional<rules::Compatibility> level;
    bool vanilla = false;  ///< In place of `level`: the version of Doom that came with the IWAD.
    bool latest = false;   ///< -complevel -1: the last level for a new game, and no choice for a demo.
    bool fast = false;
    bool respawn = false;
    bool no_monsters = false;
    bool pistol_start = false;
    bool solo_net = false;
    bool coop_spawns = false;
    int time_limit = 0;          ///< In minutes; 0 for none.
    bool mapinfo = false;        ///< Only a footer says this: the demo was recorded with MAPINFO.
    rules::Overflows overflows;  ///< Only what differs from the usual is asked for.

    /// Only a Doom 1.2 demo's header has no room for these.
    void apply_monster_switches(Setup& setup) const {
        setup.fast |= fast;
        setup.respawn |= respawn;
        setup.no_monsters |= no_monsters;
    }
    /// No demo's header has room for these.
    void apply_player_switches(Setup& setup) const {
        setup.pistol_start |= pistol_start;
        setup.solo_net |= solo_net;
        setup.coop_spawns |= coop_spawns;
        if (time_limit != 0) setup.time_limit = time_limit;
        setup.options.overflows.take_changes(overflows);
    }

    bool operator==(const RuleRequest&) const = default;
};

}  // namespace gehenna::game
