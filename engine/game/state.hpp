#pragma once

#include "game/finale.hpp"
#include "game/game.hpp"
#include "game/tally.hpp"
#include "sim/level.hpp"

namespace gehenna::game {

/// All of a game.
struct State {
    std::shared_ptr<const Content> content;
    /// Where each player was in the last step, after any respawn and before moving. Doom's network games compare it.
    std::array<Fixed, max_players> x_before_moving{};
    Setup setup;

    int tic = 0;
    scene::Phase phase = scene::Phase::Level;
    bool paused = false;
    Name map;               ///< The level in play, or the last one.
    Name next_map;          ///< Once that was left.
    bool load_due = false;  ///< `next_map` starts with the next tic.
    int level_loads = 0;
    int level_loaded_in = 0;  ///< The tic, from 1.
    bool secret_visited = false;
    std::vector<LevelResult> results;

    sim::Level level;
    Tally tally;
    Finale finale;

    GEHENNA_FIELDS_EXCEPT((content, x_before_moving), setup, tic, phase, paused, map, next_map, load_due, level_loads,
                          level_loaded_in, secret_visited, results, level, tally, finale)
};

/// What `state.map` is played with under `state.setup`. After reading a save's fields, pass it to `sim::attach`.
/// Throws `Refusal`.
sim::LevelContext make_level_context(const State& state, Diagnostics& diagnostics);

}  // namespace gehenna::game
