#pragma once

#include "render/frame.hpp"

namespace gehenna::render {

/// Draws a sprite as a shimmer: within its outline, each pixel becomes a darker copy of the one above or below.
/// The grain is that of the classic picture at any size, and depends only on the place and the tic.
void draw_fuzz(const Strip& strip, const Band& band, const Billboard& billboard);

}  // namespace gehenna::render
