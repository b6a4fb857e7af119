#include "render/projection.hpp"

#include <cmath>
#include <numbers>

#include "render/kernels/kernels.hpp"

namespace gehenna::render {
namespace {

constexpr double radians_per_raw = 2 * std::numbers::pi / 4294967296.0;

/// The first step of the tables that reaches a slope, by a focal length which is itself taken half a step out.
double classic_bearing(double slope) {
    constexpr double step = 2 * std::numbers::pi / Angle::steps;
    return std::ceil(-std::atan(slope * (1 + step)) / step - 0.5) * step;
}

}  // namespace

Eye::Eye(Vec2 at, Fixed height, Angle facing)
    : position(at),
      z(height),
      angle(facing),
      cos(std::cos(facing.raw * radians_per_raw)),
      sin(std::sin(facing.raw * radians_per_raw)) {}

void Projection::focus(gfx::Rect canvas, const View& view, Angle pitch) {
    const gfx::Rect wanted = intersection(view.area, canvas);
    const double degrees = std::isnan(view.field_of_view)
                               ? View{}.field_of_view
                               : std::clamp(view.field_of_view, View::min_field_of_view, View::max_field_of_view);
    const bool rounds = view.classic_rounding && gfx::has_tall_pixels(canvas.width, canvas.height);
    const bool changed = canvas != canvas_ || wanted != area || degrees != field_of_view_ || rounds != rounds_angles;
    rounds_angles = rounds;
    canvas_ = canvas;
    field_of_view_ = degrees;
    area = wanted;
    if (area.empty()) return;
    if (changed) fit(canvas);

    constexpr std::int32_t steepest = View::max_pitch.to_signed();
    const double down = std::tan(std::clamp(pitch.to_signed(), -steepest, steepest) * radians_per_raw);
    const int row = area.y + area.height / 2 - static_cast<int>(std::lround(down * focal_y));
    if (changed || row != horizon) place_horizon(row);
}

void Projection::place_horizon(int row) {
    horizon = row;
    constexpr int spare_rows = 16;  // For a vector that begins at the last.
    plane_depths.resize(area.bottom() + spare_rows);
    for (int y = area.y; y < area.bottom(); ++y) plane_depths[y] = focal_y / std::abs(y + 0.5 - horizon);
}

void Projection::fit(gfx::Rect canvas) {
    const bool tall = gfx::has_tall_pixels(canvas.width, canvas.height);
    const double shrink = static_cast<double>(area.width) / canvas.width;
    pixel_width = shrink * (tall ? 1 : std::min(canvas.width / 320.0, canvas.height / 240.0));
    pixel_height = tall ? pixel_width : 1.2 * pixel_width;
    const double zoom = 1 / std::tan(field_of_view_ * std::numbers::pi / 360);
    focal_x = 160 * pixel_width * zoom;
    focal_y = 160 * pixel_height * zoom;
    centre_x = area.x + area.width / 2;
    const int centre_y = area.y + area.height / 2;
    // On a canvas taller than 4:3 the weapon stays at the bottom.
    weapon_centre_y = centre_y + std::max(0.0, shrink * canvas.height / 2 - 100 * pixel_height);

    bearings.resize(area.right());
    aims.assign(area.width + strip_width, 0);
    for (int x = area.x; x < area.right(); ++x) {
        const double bearing = rounds_angles ? classic_bearing(slope(x)) : -std::atan(slope(x));
        bearings[x] = Angle::wrap(std::llround(bearing / radians_per_raw));
        const double error = rounds_angles ? (-std::tan(bearing) - slope(x)) * focal_x : 0;
        aims[x - area.x] = static_cast<float>((x - area.x) % strip_width + error);
    }
}

}  // namespace gehenna::render
