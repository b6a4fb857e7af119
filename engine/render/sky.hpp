#pragma once

#include "render/frame.hpp"

namespace gehenna::render {

/// Draws the sky of a floor or ceiling: one that MBF's line transfers, or its sector's own, or the level's.
void draw_sky(const Strip& strip, const Surface& surface, const Band& band);

}  // namespace gehenna::render
