#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"
#include "ui/request.hpp"

// The console's search for tags, secrets and monsters.

namespace gehenna::frontend {

struct Finding {
    std::string name;  ///< "sector 12"
    scene::Cheat way_there;
};

/// The sectors and then the lines with a tag, the secrets not yet found, or the hostile monsters still alive.
std::vector<Finding> find_in_level(const game::Game& game, const ui::request::Find& search);

/// "2 found: sector 12, line 40"
std::string list_findings(const std::vector<Finding>& findings);

}  // namespace gehenna::frontend
