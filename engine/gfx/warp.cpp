#include "gfx/warp.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "gfx/picture_builder.hpp"

namespace gehenna::gfx {
namespace {

/// A sine wave that travels along one axis of a picture, and displaces its texels.
struct Wave {
    double amplitude = 0;
    double length = 64;
    double speed = 0;  ///< In 256ths of a cycle a tic.
    double phase = 0;  ///< In cycles.

    /// The displacement of each of `size` texels, from 0 to `range`. A whole number of waves is fitted into them.
    std::vector<int> shifts(int size, int range, double tics) const {
        const double waves = std::max(1.0, std::round(size / length));
        std::vector<int> shifts(size);
        for (int i = 0; i < size; ++i) {
            const double cycles = waves * i / size + tics * speed / 256 + phase;
            const auto shift = static_cast<int>(std::lround(amplitude * std::sin(2 * std::numbers::pi * cycles)));
            shifts[i] = (shift % range + range) % range;
        }
        return shifts;
    }
};

/// Named for the way that each moves texels, and the axis that it travels along.
struct Waves {
    Wave x_by_row, x_by_column, y_by_row, y_by_column;
};

constexpr Waves swirl_waves{
    .x_by_row = {2, 64, 5, 0.11},
    .x_by_column = {2, 32, 4, 0.04},
    .y_by_row = {2, 32, 4, 0.15},
    .y_by_column = {2, 64, 3, 0.09},
};
constexpr Waves ripple_waves{.x_by_row = {8, 64, 1}, .y_by_column = {8, 64, 0.72}};

}  // namespace

void paint_warp(Texture& warped, const Texture& still, defs::Warp warp, int tic) {
    const Waves& waves = warp.kind == defs::Warp::Kind::Ripple ? ripple_waves : swirl_waves;
    const int width = still.width, height = still.height;
    const double tics = double{warp.speed} * tic;
    const std::vector<int> x_by_row = waves.x_by_row.shifts(height, width, tics),
                           x_by_column = waves.x_by_column.shifts(width, width, tics),
                           y_by_row = waves.y_by_row.shifts(height, height, tics),
                           y_by_column = waves.y_by_column.shifts(width, height, tics);
    const auto sum = [](int a, int b, int size) { return a + b - (a + b >= size ? size : 0); };
    for (int x = 0; x < width; ++x) {
        const int from_x = sum(x, x_by_column[x], width);
        Pixel* const column = warped.column(x);
        for (int y = 0; y < height; ++y) {
            const int from_y = sum(sum(y, y_by_row[y], height), y_by_column[x], height);
            column[y] = still.column(sum(from_x, x_by_row[y], width))[from_y];
        }
    }
    set_hole(warped, still.hole);
    repeat_columns(warped);
}

}  // namespace gehenna::gfx
