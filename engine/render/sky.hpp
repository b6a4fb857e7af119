#pragma once

#include "render/frame.hpp"

namespace gehenna::render {

/// Draws the sky of a floor or ceiling: one that MBF's line transfers to its sector, or else that which SKYDEFS maps
/// its flat to, or its own in UDMF, or the level's.
void draw_sky(const Strip& strip, const Surface& surface, SectorId sector, const Band& band);

}  // namespace gehenna::render
