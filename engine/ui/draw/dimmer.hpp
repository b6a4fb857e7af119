#pragma once

#include <array>

#include "gfx/canvas.hpp"

namespace gehenna::ui {

/// Darkens a picture and keeps its hues. Doom's palette has few dark colours, so COLORMAP turns reds brown and oranges
/// grey in blotches. This mixes the nearest colours over each square of four pixels instead.
class Dimmer {
public:
    /// `percent` of the light is left.
    Dimmer(const gfx::Palette& palette, int percent);

    void dim(gfx::Canvas& canvas, gfx::Rect area) const;

private:
    std::array<std::array<gfx::Recolouring, 2>, 2> tables_;  ///< By whether the column is odd, and then the row.
};

}  // namespace gehenna::ui
