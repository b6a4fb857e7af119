#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content.hpp"
#include "map/document.hpp"
#include "rules/compatibility.hpp"

namespace gehenna::game {

/// Something in a map that Doom lacks.
struct MapFeature {
    rules::Compatibility level;  ///< The first that has it.
    map::Record record;
    std::size_t index = 0;
    std::string what;  ///< "special 242"
};

/// For a map whose specials are numbered as Doom's are.
std::vector<MapFeature> features_beyond_doom(const map::Document& document, const defs::Definitions& defs);

struct MapNeed {
    rules::Compatibility level;
    std::string reason;  ///< "a.wad: MAP03: linedef 12 has special 242"
};

/// The latest feature that the maps loaded over the IWAD use, if they use any. Builds no nodes, so it is quick.
/// A map that cannot be read is passed over: that is reported if the player gets there.
std::optional<MapNeed> greatest_map_need(const Content& content);
/// The first of those maps that needs ID24, among the binary ones. It is quicker still, as it skims two lumps of each.
std::optional<MapNeed> id24_map_need(const Content& content);
bool places_id24_things(const Content& content);

}  // namespace gehenna::game
