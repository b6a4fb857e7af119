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
    /// Floors and ceilings go by bands 16 units deep, and gain without limit.
    constexpr int plane_row(double depth) const {
        return row(plane_gains[static_cast<int>(std::min(depth / 16, plane_gains.size() - 1.0))]);
    }

private:
    static constexpr auto plane_gains = [] {
        std::array<std::uint8_t, 128> gains{};
        for (int band = 0; band < 128; ++band) gains[band] = static_cast<int>(reach) / 16 / (band + 1);
        return gains;
    }();
};

}  // namespace gehenna::render
