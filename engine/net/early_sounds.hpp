#pragma once

#include <vector>

#include "game/game.hpp"

namespace gehenna::net {

/// Decides which events of a predicted game are passed on, so that each is heard once. The sounds that answer the
/// player's own keys (weapons, pickups, switches, doors) play as soon as they are predicted, and not again when the
/// agreed game gets there. All else waits for the agreed game, as it depends on random numbers that others may change.
class EarlySounds {
public:
    explicit EarlySounds(int player) : player_(player) {}

    void agreed_step(const game::Game& agreed, std::vector<scene::Event>& events);
    /// The prediction starts again from the agreed game.
    void forget_prediction() { foreseen_.clear(); }
    void predicted_step(const game::Game& predicted);
    /// Once the prediction is up to date, adds those of its sounds that have not been played.
    void play_new(std::vector<scene::Event>& events);

private:
    struct Sound {
        scene::SoundStarted started;
        int tic = 0;
    };

    /// Removes the oldest that is the same sound, though it may be at another tic. Returns whether there was one.
    static bool cross_off(std::vector<Sound>& sounds, const scene::SoundStarted& started);

    int player_;
    std::vector<Sound> foreseen_;  ///< Between the agreed game and the predicted one.
    std::vector<Sound> played_;    ///< Early, and not yet met in the agreed game.
};

}  // namespace gehenna::net
