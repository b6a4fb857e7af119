#pragma once

#include "render/frame.hpp"

namespace gehenna::render {

/// Draws the level's sky, or the one that MBF's `line` transfers.
void draw_sky(const Strip& strip, LineId line, const Band& band);

}  // namespace gehenna::render
