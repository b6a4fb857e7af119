#pragma once

#include <fmt/core.h>

#include "demo/demo.hpp"
#include "game/game.hpp"
#include "gehenna/gehenna.hpp"

// What the public classes hide.

namespace gehenna::v1 {

struct Content::Parts {
    std::shared_ptr<const game::Content> content;
    std::vector<std::string> warnings;
};

struct Demo::Parts {
    std::shared_ptr<const game::Content> content;
    demo::Demo demo;
    game::Setup setup;
    std::vector<std::string> warnings;
};

struct Game::Parts {
    game::Game game;
    Diagnostics diagnostics;
    std::optional<Error> failure;  ///< Of the step after which the game cannot go on.

    /// Calls `step`, unless an earlier one failed. A failure is thrown now and by every later call.
    void guard_step(auto step) {
        try {
            if (!failure) step();
        } catch (const Refusal& refusal) {
            failure.emplace(refusal.what());
        }
        if (failure) throw Error(*failure);
    }
};

struct Access {
    static const auto& parts(const auto& object) { return *object.parts_; }
};

/// Calls `work`, and turns the engine's refusals into the library's errors.
auto guarded(auto work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw Error(refusal.what());
    }
}

inline int within(int value, int least, int most, std::string_view name) {
    if (value < least || value > most)
        throw Error(fmt::format("{} must be from {} to {}, not {}", name, least, most, value));
    return value;
}

std::vector<std::string> take_lines(Diagnostics& diagnostics);

/// The engine's numbers for the players in a game, of whom a demo may leave gaps.
std::vector<int> player_slots(const game::Game& game);

}  // namespace gehenna::v1
