#pragma once

#include <fmt/core.h>

#include "demo/demo.hpp"
#include "game/game.hpp"
#include "gehenna/gehenna.hpp"
#include "recording.hpp"

// What the public classes hide.

namespace gehenna::v1 {

struct Content::Parts {
    std::shared_ptr<const game::Content> content;
    std::vector<std::string> warnings;
    demo::DemoFooter footer;  ///< Naming its files.
};

struct Demo::Parts {
    std::shared_ptr<const game::Content> content;
    demo::Demo demo;
    game::Setup setup;
    std::vector<std::string> warnings;

    /// `read` is given a `Diagnostics`, and returns the demo.
    static Parts reading(const Content& content, auto read);
};

struct Game::Parts {
    game::Game game;
    Diagnostics diagnostics;
    std::optional<Error> failure;  ///< Of the step after which the game cannot go on.
    std::optional<library::Recording> recording;

    /// Does nothing once a step has failed. A failure is thrown now and by every later call.
    void step(const scene::Commands& commands);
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

#pragma GCC visibility push(hidden)

std::vector<std::string> take_lines(Diagnostics& diagnostics);

scene::Command engine_command(const Command& wanted);
Command public_command(scene::Command command);

/// Throws `Error` for a point beyond the reach of a map.
Vec2 engine_point(double x, double y);

#pragma GCC visibility pop

}  // namespace gehenna::v1
