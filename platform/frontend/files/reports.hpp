#pragma once

#include <optional>

#include "demo/trace.hpp"
#include "game/game.hpp"
#include "options/game_options.hpp"
#include "system/files.hpp"

namespace gehenna::frontend {

/// What -trace and -levelstat write of a game. Any of these may throw `Refusal`.
class Reports {
public:
    explicit Reports(const options::GameOptions& options);

    /// Call after each step. A trace holds each tic once, as it was first played.
    void note(const game::Game& game);
    /// Puts the files in place.
    void finish(const game::Game& game);

private:
    std::optional<system::OutputFile> trace_file_;
    demo::TraceWriter trace_;
    std::string text_;
    int traced_ = 0;
    bool level_stats_;
};

}  // namespace gehenna::frontend
