#pragma once

#include "core/bytes.hpp"
#include "core/fields.hpp"

namespace gehenna::scene {

/// A small picture of a game, row by row from the top, in the colours of PLAYPAL.
struct Thumbnail {
    int width = 0, height = 0;
    Bytes pixels;

    bool is_whole() const { return width >= 0 && height >= 0 && std::int64_t{width} * height == std::ssize(pixels); }

    GEHENNA_FIELDS(width, height, pixels)
};

}  // namespace gehenna::scene
