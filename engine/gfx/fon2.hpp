#pragma once

#include <array>
#include <optional>

#include "core/bytes.hpp"
#include "gfx/picture.hpp"

namespace gehenna::gfx {

/// A picture for each character of Latin-1. Those that the font lacks are empty.
struct PictureFont {
    std::array<Picture, 256> letters;
    int kerning = 0;  ///< Added to each letter's width.
};

/// Reads ZDoom's FON2 format, that of DBIGFONT. Nothing if the lump is of another kind, damaged, or too large for a
/// menu. A font that is all grey is made to be coloured: its white becomes `ink`.
std::optional<PictureFont> decode_fon2(ByteView bytes, const Palette& palette, Colour ink);

}  // namespace gehenna::gfx
