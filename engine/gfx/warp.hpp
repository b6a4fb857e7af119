#pragma once

#include "defs/textures.hpp"
#include "gfx/picture.hpp"

namespace gehenna::gfx {

/// Fills `warped`, which began as a copy of `still`, with that picture as it sways at a tic. It still tiles.
void paint_warp(Texture& warped, const Texture& still, defs::Warp warp, int tic);

}  // namespace gehenna::gfx
