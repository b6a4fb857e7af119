#pragma once

#include <memory>

#include "acs/program.hpp"
#include "map/map.hpp"
#include "wad/archive.hpp"

namespace gehenna::game {

/// A map's scripts, linked with their libraries. Null if there are none, as for any map with Doom's specials.
std::shared_ptr<const acs::Program> load_scripts(const wad::Archive& archive, const map::Map& map,
                                                 Diagnostics& diagnostics);

}  // namespace gehenna::game
