#pragma once

#include <optional>
#include <string>

#include "game/content.hpp"
#include "rules/compatibility.hpp"

namespace gehenna::game {

/// A feature that Doom lacks, and the first level that has it.
struct MapNeed {
    rules::Compatibility level;
    std::string reason;  ///< "a.wad: MAP03: linedef 12 has special 242"
};

/// The latest feature that the maps loaded over the IWAD use, if they use any. Builds no nodes, so it is quick.
/// A map that cannot be read is passed over: that is reported if the player gets there.
std::optional<MapNeed> greatest_map_need(const Content& content);

}  // namespace gehenna::game
