#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Refits the things in `sector` after one of its planes has moved. Returns whether a living one no longer fits.
/// That one is hurt by `damage` every fourth tic.
bool change_sector(Level& level, SectorId sector, int damage);
/// The same for every thing in the blockmap's cells around the sector, as Doom does it.
bool change_sector_by_cells(Level& level, SectorId sector, int damage);

}  // namespace gehenna::sim
