#pragma once

#include <algorithm>

#include "gfx/palette.hpp"

namespace gehenna::render {

/// How a surface's row of the colormap follows from its distance.
struct Light {
    /// Walls and sprites brighten by a row for each time their depth goes into this.
    static constexpr float reach = 1280;
    static constexpr int max_gain = 23;
    static constexpr int levels_a_step = 16;
    /// Floors and ceilings go by bands, and gain without limit.
    static constexpr int band_depth = 16, bands = 128;

    int far_row = 0;  ///< May lie beyond the darkest.
    int brightest = 0, darkest = gfx::Colormap::light_levels - 1;

    /// For a sector's level, raised by `steps`.
    static constexpr Light of_sector(int level, int steps) {
        return {.far_row = 4 * (15 - std::clamp((level >> 4) + steps, 0, 15))};
    }
    static constexpr Light fixed(int row) { return {row, row, row}; }

    constexpr int row(int gain) const { return std::min(std::max(far_row - gain, brightest), darkest); }
    constexpr int upright_row(float depth) const {
        return row(static_cast<int>(std::min(reach / depth, float{max_gain})));
    }
    constexpr int plane_row(double depth) const {
        return row(plane_gains[static_cast<int>(std::min(depth / band_depth, bands - 1.0))]);
    }

private:
    static constexpr auto plane_gains = [] {
        std::array<std::uint8_t, bands> gains{};
        for (int band = 0; band < bands; ++band) gains[band] = static_cast<int>(reach) / band_depth / (band + 1);
        return gains;
    }();
};

}  // namespace gehenna::render
