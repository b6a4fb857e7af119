#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

/// Gives a new level what its map's UDMF fields say. It comes before the things, so that scrollers run before them.
void apply_map_properties(Level& level);

Progress run(Level& level, SectorForce& force);

}  // namespace gehenna::sim
