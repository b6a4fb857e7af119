#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

void add_scrollers(Level& level, LineId line, defs::action::Scroll action);
Progress run(Level& level, Scroller& scroller);

}  // namespace gehenna::sim
