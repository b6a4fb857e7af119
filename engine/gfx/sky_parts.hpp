#pragma once

#include "gfx/picture.hpp"

namespace gehenna::gfx {

/// What a player who looks up sees above a sky's texture: its mirror image, which fades into one colour.
struct SkyCap {
    Texture fade;
    Pixel colour = 0;
};

SkyCap make_sky_cap(const Texture& sky, const Palette& palette);

/// A texture as the front layer of a sky, where its holes and colour 0 are see-through.
struct SkyFront {
    Texture texture;
    bool is_clear_at_top = true;
};

SkyFront make_sky_front(const Texture& texture);

}  // namespace gehenna::gfx
