#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Refits the things in `sector` after one of its planes has moved. Returns whether a living one no longer fits.
bool change_sector(Level& level, SectorId sector, bool hurts);

}  // namespace gehenna::sim
