#pragma once

#include <array>

#include "game/game.hpp"

namespace gehenna::net {

/// One step of a network game, the same for all who are in it.
struct AgreedTic {
    scene::Commands commands;
    std::array<bool, max_players> leaving{};  ///< Those who are gone from this tic on.

    bool has_departures() const { return leaving != decltype(leaving){}; }

    /// Throws `Refusal` as `Game::step` does.
    void play(game::Game& game, Diagnostics& diagnostics) const {
        for (int player = 0; player < max_players; ++player) {
            if (leaving[player]) game.remove_player(player);
        }
        game.step(commands, diagnostics);
    }
};

}  // namespace gehenna::net
