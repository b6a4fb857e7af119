#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "gfx/canvas.hpp"
#include "gfx/instructions.hpp"

namespace gehenna::gfx {

/// A palette as a screen wants it.
using ScreenPalette = std::array<std::uint32_t, 256>;

/// As 0xFFRRGGBB, which is SDL's ARGB8888 and RGB888.
ScreenPalette screen_palette(const Palette& palette);

/// Rows of 32-bit pixels, at least as large as the canvas.
struct Screen {
    void* pixels = nullptr;
    std::ptrdiff_t pitch = 0;  ///< In bytes.
};

/// A part is one cache line of each column.
inline constexpr int rows_per_part = Canvas::alignment;

/// How many parts `present_part` divides a canvas into.
int present_parts(const Canvas& canvas);
/// Converts one part. Different parts may be converted at once.
void present_part(const Canvas& canvas, const ScreenPalette& palette, Screen screen, int part,
                  Instructions instructions = best_instructions());
void present(const Canvas& canvas, const ScreenPalette& palette, Screen screen,
             Instructions instructions = best_instructions());

}  // namespace gehenna::gfx
