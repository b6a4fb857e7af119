#include "ui/draw/smooth_lines.hpp"

#include <cmath>

namespace gehenna::ui {
namespace {

/// The middle of the nearest band of whole pixels that is `thickness` across.
double snapped(double middle, int thickness) {
    return std::round(middle - thickness / 2.0) + thickness / 2.0;
}

/// The pixel that holds a coordinate, kept within [`low`, `high`] however far off that is.
int pixel_within(double coordinate, int low, int high) {
    return static_cast<int>(std::floor(std::clamp<double>(coordinate, low, high)));
}

/// Calls `cover(x, y, share)` for each pixel within `clip` under a line that is no steeper than 45 degrees.
template <class Cover>
void sweep_line(Spot from, Spot to, int thickness, gfx::Rect clip, Cover cover) {
    if (from.x > to.x) std::swap(from, to);
    const double slope = to.x > from.x ? (to.y - from.y) / (to.x - from.x) : 0;
    if (slope == 0) from.y = snapped(from.y, thickness);
    const double half = thickness * std::sqrt(1 + slope * slope) / 2;
    const double cap = (thickness - 1) / 2.0;

    const int end = pixel_within(to.x + cap + 1, clip.x, clip.right());
    for (int x = pixel_within(from.x - cap, clip.x, clip.right()); x < end; ++x) {
        const double middle = from.y + (x + 0.5 - from.x) * slope;
        const int bottom = pixel_within(middle + half + 1, clip.y, clip.bottom());
        for (int y = pixel_within(middle - half, clip.y, clip.bottom()); y < bottom; ++y) {
            cover(x, y, std::min(y + 1.0, middle + half) - std::max<double>(y, middle - half));
        }
    }
}

}  // namespace

void SmoothLines::draw(gfx::Canvas& canvas, gfx::Rect clip, Spot from, Spot to, int thickness, gfx::Pixel colour) {
    clip = intersection(clip, canvas.bounds());
    const gfx::Rect reach{clip.x - thickness, clip.y - thickness, clip.width + 2 * thickness,
                          clip.height + 2 * thickness};
    if (std::max(from.x, to.x) < reach.x || std::min(from.x, to.x) > reach.right()) return;
    if (std::max(from.y, to.y) < reach.y || std::min(from.y, to.y) > reach.bottom()) return;

    const Blends& tables = blends(colour);
    const auto blend = [&](int x, int y, double share) {
        const int opacity = static_cast<int>(std::lround(share * opacities));
        gfx::Pixel& pixel = canvas.column(x)[y];
        if (opacity > 0) pixel = tables[opacity - 1][pixel];
    };
    if (std::abs(to.x - from.x) >= std::abs(to.y - from.y)) {
        sweep_line(from, to, thickness, clip, blend);
    } else {
        sweep_line({from.y, from.x}, {to.y, to.x}, thickness, {clip.y, clip.x, clip.height, clip.width},
                   [&](int y, int x, double share) { blend(x, y, share); });
    }
}

const SmoothLines::Blends& SmoothLines::blends(gfx::Pixel colour) {
    for (const auto& [ink, tables] : mixed_) {
        if (ink == colour) return tables;
    }
    Blends& tables = mixed_.emplace_back(colour, Blends{}).second;
    const gfx::Colour ink = (*palette_)[colour];
    for (int opacity = 1; opacity < opacities; ++opacity) {
        // Mixing light and not its encoding keeps a slanted line from looking like a rope.
        const auto mix = [opacity](int over, int under) {
            return static_cast<std::uint8_t>(
                std::sqrt((over * over * opacity + under * under * (opacities - opacity)) / double{opacities}));
        };
        std::transform(palette_->begin(), palette_->end(), tables[opacity - 1].begin(), [&](gfx::Colour under) {
            return gfx::nearest(*palette_,
                                {mix(ink.red, under.red), mix(ink.green, under.green), mix(ink.blue, under.blue)});
        });
    }
    tables.back().fill(colour);
    return tables;
}

}  // namespace gehenna::ui
