#pragma once

#include "core/bytes.hpp"
#include "gfx/canvas.hpp"

namespace gehenna::gfx {

// Each gives a paletted PNG file.
Bytes encode_png(const Canvas& canvas, const Palette& palette);
/// Holes are transparent, and the offsets go in a grAb chunk.
Bytes encode_png(const Picture& picture, const Palette& palette);
Bytes encode_png(const Flat& flat, const Palette& palette);

}  // namespace gehenna::gfx
