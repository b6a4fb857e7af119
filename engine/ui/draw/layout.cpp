#include "ui/draw/layout.hpp"

namespace gehenna::ui {
namespace {

/// Rounds down on both sides of zero, so that art beyond the design's left edge keeps its proportions.
int rescale(int value, int to, int from) {
    const std::int64_t product = std::int64_t{value} * to;
    return static_cast<int>((product < 0 ? product - from + 1 : product) / from);
}

}  // namespace

Layout::Layout(int canvas_width, int canvas_height) : canvas_{0, 0, canvas_width, canvas_height}, frame_(canvas_) {
    if (gfx::has_tall_pixels(canvas_width, canvas_height)) {
        frame_.width = design_width;
    } else {
        frame_.width = std::max(1, std::min(canvas_width, canvas_height * 4 / 3));
        frame_.height = std::max(1, std::min(canvas_height, canvas_width * 3 / 4));
    }
    *this = aligned(Align::Centre, Align::Centre);
}

Layout Layout::in_whole_pixels(const gfx::Canvas& canvas, int most_rows) {
    const int largest = std::min(canvas.width() / design_width, canvas.height() / design_height);
    const int scale = std::max(1, std::min((canvas.height() + most_rows - 1) / most_rows, largest));
    Layout layout(canvas);
    layout.frame_ = {0, 0, design_width * scale, design_height * scale};
    return layout;
}

Layout Layout::aligned(Align across, Align down) const {
    return from({lead(across, canvas_.width - frame_.width), lead(down, canvas_.height - frame_.height)});
}

Layout Layout::from(Point corner) const {
    Layout moved = *this;
    moved.frame_.x = corner.x;
    moved.frame_.y = corner.y;
    return moved;
}

Layout Layout::scaled(int percent) const {
    Layout smaller = *this;
    const int width = std::max(frame_.width * percent / 100, std::min(frame_.width, design_width));
    smaller.frame_.width = width;
    smaller.frame_.height = std::max(1, rescale(frame_.height, width, frame_.width));
    return smaller.aligned(Align::Centre, Align::Centre);
}

double Layout::pixel_shape() const {
    return gfx::has_tall_pixels(canvas_.width, canvas_.height) ? 1.2 : 1.0;
}

gfx::Rect Layout::to_canvas(gfx::Rect design) const {
    const int left = rescale(design.x, frame_.width, design_width);
    const int top = rescale(design.y, frame_.height, design_height);
    return {frame_.x + left, frame_.y + top, rescale(design.right(), frame_.width, design_width) - left,
            rescale(design.bottom(), frame_.height, design_height) - top};
}

gfx::Rect Layout::visible() const {
    const Point first = to_design({0, 0});
    const Point last = to_design({canvas_.width - 1, canvas_.height - 1});
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

Point Layout::to_design(Point on_canvas) const {
    return {rescale(on_canvas.x - frame_.x, design_width, frame_.width),
            rescale(on_canvas.y - frame_.y, design_height, frame_.height)};
}

}  // namespace gehenna::ui
