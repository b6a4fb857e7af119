#pragma once

#include <array>
#include <vector>

#include "core/spot.hpp"
#include "gfx/canvas.hpp"

namespace gehenna::ui {

/// Draws anti-aliased lines on a paletted canvas.
class SmoothLines {
public:
    explicit SmoothLines(const gfx::Palette& palette) : palette_(&palette) {}

    void draw(gfx::Canvas& canvas, gfx::Rect clip, Spot from, Spot to, int thickness, gfx::Pixel colour);

private:
    static constexpr int opacities = 8;
    /// What each colour becomes under one ink, from faint to solid.
    using Blends = std::array<gfx::Recolouring, opacities>;

    /// Mixed when an ink is first used.
    const Blends& blends(gfx::Pixel colour);

    const gfx::Palette* palette_;
    std::vector<std::pair<gfx::Pixel, Blends>> mixed_;
};

}  // namespace gehenna::ui
