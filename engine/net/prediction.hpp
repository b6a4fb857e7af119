#pragma once

#include <deque>
#include <functional>
#include <utility>
#include <vector>

#include "net/agreed_tic.hpp"
#include "net/early_sounds.hpp"
#include "net/smoothing.hpp"

namespace gehenna::net {

/// A copy of the agreed game, run ahead with the player's own commands and guesses at the others'. It is only shown.
class Prediction {
public:
    /// The agreed game must outlive it.
    Prediction(const game::Game& agreed, int player)
        : agreed_(agreed), game_(agreed), player_(player), sounds_(player) {}

    /// After each step of the agreed game.
    void confirm(const AgreedTic& tic);
    /// Once a tic. It stops short where a level ends or the player respawns, as a wrong guess there would be too plain.
    void run_until(int tic, const std::function<scene::Commands(int tic)>& guess);

    const game::Game& game() const { return game_; }
    /// Completes a scene of `game()`: corrections are smoothed, and health and scores are the agreed ones.
    void retouch(scene::Scene& scene) const;
    /// Those to show and play since the last call, each once.
    std::vector<scene::Event> take_events() { return std::exchange(events_, {}); }

private:
    void start_again(const std::function<scene::Commands(int tic)>& guess);
    void step_until(int tic, const std::function<scene::Commands(int tic)>& guess);
    bool may_step() const;

    const game::Game& agreed_;
    game::Game game_;
    int player_;
    std::deque<scene::Commands> guesses_;  ///< Those that led from the agreed game to ours.
    bool mistaken_ = false;

    EarlySounds sounds_;
    std::vector<scene::Event> events_;
    Smoothing smoothing_;
    scene::World before_, after_;  ///< Kept for their memory.
};

}  // namespace gehenna::net
