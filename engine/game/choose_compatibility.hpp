#pragma once

#include <string>

#include "game/content.hpp"
#include "game/rule_request.hpp"
#include "game/setup.hpp"

// The player never has to know which engine a WAD or demo was made for.

namespace gehenna::game {

struct LevelChoice {
    rules::Compatibility level;
    std::string reason;
};

/// The version of Doom that an IWAD came with.
LevelChoice level_of_iwad(defs::Edition edition, std::string reason);
/// What -complevel asks for, if it was given.
std::optional<LevelChoice> level_asked_for(const RuleRequest& request, defs::Edition edition);

struct ChosenSetup {
    Setup setup;
    std::string reason;  ///< For its compatibility level: "a.wad: MAP03 has line special 242".
};

/// The rules for a new game, at the first level and on the default skill. The compatibility level is the one asked for,
/// else the one in COMPLVL or GAMECONF, else the lowest that has every feature which the PWADs' maps and the patches
/// use.
ChosenSetup new_game_setup(const Content& content, const RuleRequest& request, Diagnostics& diagnostics);

/// Whether a new game would be played as ID24, if no level were asked for.
bool is_for_id24(const Content& content);

/// One line, safe for a terminal: "Playing as Boom (complevel 9): the demo's header says so".
std::string describe(const ChosenSetup& chosen);

}  // namespace gehenna::game
