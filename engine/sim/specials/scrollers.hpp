#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

/// Starts the scrollers of the map's lines.
void add_scrollers(Level& level);
bool start(Level& level, const Activation& activation, const defs::action::ScrollWall& action);
Progress run(Level& level, Scroller& scroller);

/// Whether a scrolling floor has a hold on a thing that touches its sector.
bool is_carried_by_floor(const Level& level, SectorId sector, const Actor& actor);

}  // namespace gehenna::sim
