#pragma once

#include <algorithm>
#include <vector>

#include "core/geometry.hpp"
#include "render/view.hpp"

namespace gehenna::render {

/// A point or a direction in view space, in map units.
struct ViewPoint {
    double right = 0, ahead = 0;
};

/// Where the viewer stands and looks. Doubles hold map coordinates exactly, so nothing wobbles.
struct Eye {
    Vec2 position;
    Fixed z;
    Angle angle;
    double cos = 1, sin = 0;

    Eye() = default;
    Eye(Vec2 at, Fixed height, Angle facing);

    ViewPoint turn(double east, double north) const { return {east * sin - north * cos, east * cos + north * sin}; }
    ViewPoint to_view(Vec2 point) const {
        return turn(point.x.to_double() - position.x.to_double(), point.y.to_double() - position.y.to_double());
    }
    /// How far `height` is above the eye.
    double above(Fixed height) const { return height.to_double() - z.to_double(); }
    bool is_behind(const Ray& ray) const {
        return (position.y.to_double() - ray.from.y.to_double()) * ray.delta.x.raw >=
               (position.x.to_double() - ray.from.x.to_double()) * ray.delta.y.raw;
    }
};

/// Columns of a canvas, from `first` to just before `end`.
struct ColumnRange {
    int first = 0, end = 0;

    bool empty() const { return first >= end; }
};

/// How directions map to the pixels of a canvas. As in the original, a pixel looks along its top left corner.
struct Projection {
    gfx::Rect area;
    int centre_x = 0;
    int horizon = 0;  ///< The row at eye level. Looking up or down slides it, so that walls stay upright.
    double pixel_width = 1, pixel_height = 1;  ///< The size here of one pixel of the classic picture.
    double focal_x = 1, focal_y = 1;           ///< Pixels to a map unit, one unit away.
    double weapon_centre_y = 0;
    std::vector<double> plane_depths;  ///< By row: how far off it meets a plane one unit above or below the eye.
    std::vector<Angle> bearings;       ///< By column: how far left of straight ahead it looks.

    /// From the area's left: where in its strip each column aims. That is the column itself, unless angles are rounded.
    std::vector<float> aims;
    bool rounds_angles = false;

    /// Does nothing if nothing has changed.
    void focus(gfx::Rect canvas, const View& view, Angle pitch = {});

    Angle rounded(Angle facing) const {
        return rounds_angles ? Angle::from_step(facing.step()) + Angle::from_step(1) / 2 : facing;
    }

    ColumnRange all_columns() const { return {area.x, area.right()}; }

    /// How far right a column looks, for each unit ahead.
    double slope(int column) const { return (column - centre_x) / focal_x; }

    /// The columns that look at a line whose front faces the viewer. Lines that share an end leave no gap.
    ColumnRange columns_between(ViewPoint from, ViewPoint to) const {
        if (from.ahead <= 0 && to.ahead <= 0) return {};
        return {from.ahead > 0 ? first_column_past(from) : area.x, to.ahead > 0 ? first_column_past(to) : area.right()};
    }

private:
    int first_column_past(ViewPoint point) const {
        const double from_right = area.right() - centre_x - focal_x * point.right / point.ahead;
        return area.right() - static_cast<int>(std::min<double>(std::max(from_right, 0.0), area.width));
    }

    void fit(gfx::Rect canvas);
    void place_horizon(int row);

    gfx::Rect canvas_;
    double field_of_view_ = 0;
};

}  // namespace gehenna::render
