#pragma once

#include <optional>

#include "demo/analysis.hpp"
#include "demo/trace.hpp"
#include "game/game.hpp"
#include "options/game_options.hpp"
#include "system/files.hpp"

namespace gehenna::frontend {

/// What -trace, -levelstat, -analysis and -statdump write of a game. Any of these may throw `Refusal`.
class Reports {
public:
    explicit Reports(const options::GameOptions& options);

    /// Call after each step. A trace holds each tic once, as it was first played.
    void note(const game::Game& game);
    /// Call it with the demo that is being played or recorded.
    void note(const demo::Demo& demo) { demo_ = demo::traits_of(demo); }
    /// Puts the files in place.
    void finish(const game::Game& game);

private:
    std::optional<system::OutputFile> trace_file_;
    demo::TraceWriter trace_;
    demo::DemoTraits demo_;
    std::string text_;
    int traced_ = 0;
    bool level_stats_, analysis_;
    std::filesystem::path statdump_;
};

}  // namespace gehenna::frontend
