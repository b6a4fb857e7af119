#pragma once

#include "gfx/picture.hpp"

namespace gehenna::gfx {

/// What a player who looks up sees above a sky's texture: its mirror image, which fades into one colour.
struct SkyCap {
    Texture fade;
    Pixel colour = 0;
};

SkyCap make_sky_cap(const Texture& sky, const Palette& palette);

}  // namespace gehenna::gfx
