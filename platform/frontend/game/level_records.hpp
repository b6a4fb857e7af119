#pragma once

#include <vector>

#include "frontend/game/save_slots.hpp"

// The levels of the loaded files, and the player's best results on them. Trouble with the results' file is a warning,
// and leaves the file as it is.

namespace gehenna::frontend {

/// Those of the PWADs come first.
std::vector<ui::ListedLevel> list_levels(const game::Content& content, const SaveSlots& saves,
                                         Diagnostics& diagnostics);

/// Does nothing unless the session has just finished a level that counts.
void keep_best_result(Session& session, const SaveSlots& saves, Diagnostics& diagnostics);

}  // namespace gehenna::frontend
