#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "gfx/canvas.hpp"
#include "gfx/instructions.hpp"

namespace gehenna::gfx {

/// A palette as a screen wants it: 0xFFRRGGBB, which is SDL's ARGB8888 and RGB888. It has an entry for each pair of
/// pixels, which halves the look-ups. Neighbours are mostly alike, so little of it is ever in use.
class ScreenPalette {
public:
    /// Returns whether anything changed.
    bool set(const Palette& palette);

    std::uint32_t operator[](Pixel pixel) const { return static_cast<std::uint32_t>(pairs_[pixel]); }
    /// Two pixels in memory, read as one number, give their two colours.
    const std::uint64_t* pairs() const { return pairs_.data(); }

private:
    Palette palette_{};
    std::vector<std::uint64_t> pairs_;
};

/// Rows of 32-bit pixels, at least as wide as the canvas.
struct Screen {
    void* pixels = nullptr;
    std::ptrdiff_t pitch = 0;  ///< In bytes.
    int rows = INT_MAX;        ///< Any of the canvas below these are left out.
};

/// How many parts `present_part` divides a canvas into.
int present_parts(const Canvas& canvas);
/// Converts one part. Different parts may be converted at once.
void present_part(const Canvas& canvas, const ScreenPalette& palette, Screen screen, int part,
                  Instructions instructions = best_instructions());
void present(const Canvas& canvas, const ScreenPalette& palette, Screen screen,
             Instructions instructions = best_instructions());

}  // namespace gehenna::gfx
