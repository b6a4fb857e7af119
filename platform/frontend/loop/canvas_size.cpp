#include "frontend/loop/canvas_size.hpp"

#include <algorithm>
#include <cmath>

namespace gehenna::frontend {
namespace {

/// With square pixels.
constexpr options::Size smallest_canvas{320, 240}, largest_canvas{7680, 4320};
constexpr double classic_shape = 4.0 / 3, widest_shape = 32.0 / 9;

}  // namespace

options::Size canvas_size(options::Size window, const settings::Video& video, int dynamic_scale) {
    const double window_shape = static_cast<double>(std::max(window.width, 1)) / std::max(window.height, 1);
    const double shape = video.widescreen ? std::clamp(window_shape, classic_shape, widest_shape) : classic_shape;
    if (video.resolution == classic_canvas.height) {
        const double wider = video.widescreen_at_200p ? shape / classic_shape : 1;
        // An even width keeps the classic picture on whole pixels.
        return {static_cast<int>(classic_canvas.width * wider / 2) * 2, classic_canvas.height};
    }
    const double full =
        video.resolution != 0 ? video.resolution : std::min<double>(window.height, window.width / shape);
    const double tallest = std::min<double>(largest_canvas.height, largest_canvas.width / shape);
    const double height =
        std::clamp<double>(full * video.render_scale * dynamic_scale / 10000, smallest_canvas.height, tallest);

    return {static_cast<int>(std::lround(height * shape)), static_cast<int>(std::lround(height))};
}

}  // namespace gehenna::frontend
