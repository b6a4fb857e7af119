#pragma once

#include <span>

#include "gfx/draft.hpp"

namespace gehenna::gfx {

struct PlacedPatch {
    const Picture* picture = nullptr;
    int x = 0, y = 0;
    bool exact = false;  ///< Whether it is spared the original's mistakes, which maps were drawn to suit.
};

/// Lays patches over each other, in order, to make a wall texture of a drawable size.
Decoded compose(int width, int height, std::span<const PlacedPatch> patches);

/// From 64 rows of 64 pixels. Any that are lacking are 0.
Flat flat_from_rows(ByteView rows);
/// Scales a picture of any size to fit.
Flat flat_from_picture(const Picture& picture);

}  // namespace gehenna::gfx
