#pragma once

#include "demo/loader.hpp"
#include "demo/observed.hpp"
#include "demo/outcome.hpp"

namespace gehenna::demotool {

/// A demo being played.
class Playback {
public:
    /// Both must outlive it. Throws `Refusal` if the first level cannot be played.
    Playback(const LoadedDemo& loaded_demo, Diagnostics& diagnostics);

    /// Returns false once the demo is over, or has led to a level that cannot be played.
    bool step();
    /// Steps, and gives what a trace would say; null when `step` would return false.
    const Observation* next();

    const game::Game& game() const { return game_; }
    /// Of the tics played so far.
    Outcome outcome() const { return outcome_.of(game_); }
    const std::optional<Problem>& stopped_by() const { return stopped_by_; }

private:
    const demo::Demo& demo_;
    Diagnostics& diagnostics_;
    game::Game game_;
    Observation observation_;
    OutcomeWatcher outcome_;
    std::optional<Problem> stopped_by_;
};

}  // namespace gehenna::demotool
