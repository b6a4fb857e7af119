#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gfx/palette.hpp"

namespace gehenna::gfx {

/// A decoded patch, sprite or wall texture, stored column by column.
struct Picture {
    /// Vector code may read this far before the first column and after the last.
    static constexpr int margin = 128;
    static constexpr int no_holes = -1;

    /// The rows of a column from its first solid pixel to just after its last.
    struct Extent {
        std::int16_t top = 0, bottom = 0;
    };

    int width = 0, height = 0;
    int left = 0, top = 0;  ///< How far its corner lies left of and above the point it is drawn at.
    int hole = no_holes;    ///< The value, used for nothing else, that marks where it is see-through.
    int stride = 0;         ///< From one column to the next.
    std::vector<Pixel> storage;
    std::vector<Extent> extents;

    const Pixel* column(int x) const { return storage.data() + margin + std::ptrdiff_t{x} * stride; }
    Pixel* column(int x) { return storage.data() + margin + std::ptrdiff_t{x} * stride; }
    /// Nothing in a hole.
    std::optional<Pixel> at(int x, int y) const {
        const Pixel pixel = column(x)[y];
        return pixel == hole ? std::nullopt : std::optional(pixel);
    }
};

/// A wall texture. Each column goes on repeating for `period + margin` rows, so that a run of texels never wraps.
struct Texture : Picture {
    int period = 0;  ///< The first multiple of the height that is at least `margin`.
};

/// A floor or ceiling, stored both by rows and by columns. Each line is there twice over, for the same reason.
struct alignas(64) Flat {
    static constexpr int size = 64;
    using Lines = std::array<std::array<Pixel, 2 * size>, size>;

    Lines rows, columns;

    /// The same with its own colours numbered from 0. Most flats have under 32, which a vector can light at little
    /// cost.
    struct Numbered {
        /// The first lines come again after the last, as many as 16 pixels can cross.
        using Lines = std::array<Flat::Lines::value_type, size + 16>;

        Lines rows, columns;
        Recolouring colours{};
        int count = 0;
    } numbered;

    Pixel at(int x, int y) const { return rows[y][x]; }
};

}  // namespace gehenna::gfx
