#pragma once

#include <span>
#include <string>
#include <vector>

#include "defs/definitions.hpp"
#include "ui/game_view.hpp"
#include "ui/request.hpp"

// The console's language.

namespace gehenna::ui {

struct CommandScope {
    const defs::Definitions& defs;
    std::span<const Name> maps;
    const GameView* game = nullptr;  ///< Null if there is no game.
    int repeats = 0;                 ///< How many times in a row the same line was entered before.
};

struct CommandResult {
    Requests requests;
    std::string reply;  ///< Any number of lines.
    bool failed = false;
};

CommandResult run_command(std::string_view line, const CommandScope& scope);

/// The words that the last one of `line` could become, in order.
std::vector<std::string> completions(std::string_view line, const CommandScope& scope);

}  // namespace gehenna::ui
