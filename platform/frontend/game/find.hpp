#pragma once

#include <string>
#include <vector>

#include "frontend/game/map_problems.hpp"
#include "game/game.hpp"
#include "ui/request.hpp"

// The console's search for tags, secrets, monsters and problems.

namespace gehenna::frontend {

struct Finding {
    std::string name;  ///< "sector 12"
    scene::Cheat way_there;
};

/// The sectors and then the lines with a tag, the secrets not yet found, the hostile monsters still alive, or the map's
/// problems that have a position.
std::vector<Finding> find_in_level(const game::Game& game, const ui::request::Find& search, MapProblems& problems);

/// "2 found: sector 12, line 40"
std::string list_findings(const std::vector<Finding>& findings);

}  // namespace gehenna::frontend
