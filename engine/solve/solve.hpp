#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/game.hpp"

namespace gehenna::solve {

/// The last new place that a search got to.
struct Furthest {
    Vec2 position;
    int tics = 0;
    int keys = 0;
    int places = 0;           ///< How many it had been to by then.
    bool knows_exit = false;  ///< Whether it saw a way from there to an exit.
};

struct Result {
    /// The first player's, up to the tic in which they exit.
    std::optional<std::vector<scene::Command>> commands;
    Furthest furthest;
};

/// Searches for a way to play a game's level to an exit. `game` has one player, and has yet to take a step. Each of
/// the threads asks `goes_on(thread)` every few milliseconds, and all stop once one hears no.
Result solve(const game::Game& game, int threads, const std::function<bool(int)>& goes_on);

}  // namespace gehenna::solve
