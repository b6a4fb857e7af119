#pragma once

#include <string_view>

#include "game/content.hpp"

namespace gehenna::loading {

/// The map that a player means by "7", "2 4", "E2M4" or nothing (the first map of the PWADs). Throws `Refusal` if it
/// is not loaded.
Name find_map(const game::Content& content, std::string_view words);

}  // namespace gehenna::loading
