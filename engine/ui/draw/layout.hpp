#pragma once

#include <array>

#include "gfx/canvas.hpp"

namespace gehenna::ui {

/// The size that the game's art was made for.
inline constexpr int design_width = 320;
inline constexpr int design_height = 200;

struct Point {
    int x = 0, y = 0;

    constexpr bool operator==(const Point&) const = default;
};

enum class Align : std::uint8_t { Start, Centre, End };

/// Maps the 320x200 design onto a canvas: the largest area of it that is shown at 4:3.
class Layout {
public:
    Layout() = default;
    /// Centres the design.
    Layout(int canvas_width, int canvas_height);
    explicit Layout(const gfx::Canvas& canvas) : Layout(canvas.width(), canvas.height()) {}
    /// From the canvas's corner, at a whole number of its pixels to each of the design's, so that small letters are
    /// even. No more than `most_rows` of the design fit, unless at the next scale all of it would not.
    static Layout in_whole_pixels(const gfx::Canvas& canvas, int most_rows);

    /// The same scale, with the design against other edges of the canvas.
    Layout aligned(Align across, Align down) const;
    /// The same scale, with the design's corner at a point of the canvas.
    Layout from(Point corner) const;
    /// Centred at a percentage of this scale, though never so small that the design loses pixels by it.
    Layout scaled(int percent) const;

    gfx::Rect canvas() const { return canvas_; }
    /// Where the design lies on the canvas.
    gfx::Rect frame() const { return frame_; }
    /// The canvas's width in the design's pixels.
    int visible_width() const { return canvas_.width * design_width / frame_.width; }
    /// The canvas in the design's coordinates, with any part of a pixel at its right and bottom.
    gfx::Rect visible() const;
    /// A canvas pixel's height over its width, as it is shown.
    double pixel_shape() const;

    /// Areas that touch in the design touch on the canvas.
    gfx::Rect to_canvas(gfx::Rect design) const;
    Point to_design(Point on_canvas) const;

    bool operator==(const Layout&) const = default;

private:
    gfx::Rect canvas_{0, 0, design_width, design_height};
    gfx::Rect frame_ = canvas_;
};

/// How far before a point something `length` long starts, when aligned on it.
constexpr int lead(Align align, int length) {
    return length * static_cast<int>(align) / 2;
}

constexpr gfx::Rect grown(gfx::Rect area, int margin) {
    return {area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin};
}

/// What `hole` leaves of `area`, as four parts, any of which may be empty.
constexpr std::array<gfx::Rect, 4> surround(gfx::Rect area, gfx::Rect hole) {
    hole = intersection(hole, area);
    return {{{area.x, area.y, hole.x - area.x, area.height},
             {hole.right(), area.y, area.right() - hole.right(), area.height},
             {hole.x, area.y, hole.width, hole.y - area.y},
             {hole.x, hole.bottom(), hole.width, area.bottom() - hole.bottom()}}};
}

}  // namespace gehenna::ui
