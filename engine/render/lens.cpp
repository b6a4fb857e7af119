#include "render/lens.hpp"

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

void Lens::focus(gfx::Rect canvas, const View& view) {
    const gfx::Rect wanted = intersection(view.area, canvas);
    const double degrees = std::isnan(view.field_of_view)
                               ? View{}.field_of_view
                               : std::clamp(view.field_of_view, View::min_field_of_view, View::max_field_of_view);
    const bool tall = gfx::has_tall_pixels(canvas.width, canvas.height);
    const bool rounds = view.classic_rounding && tall;
    if (canvas == canvas_ && wanted == area && degrees == field_of_view_ && rounds == rounds_angles) return;
    rounds_angles = rounds;
    canvas_ = canvas;
    field_of_view_ = degrees;
    area = wanted;
    if (area.empty()) return;

    const double shrink = static_cast<double>(area.width) / canvas.width;
    pixel_width = shrink * (tall ? 1 : std::min(canvas.width / 320.0, canvas.height / 240.0));
    pixel_height = tall ? pixel_width : 1.2 * pixel_width;
    const double zoom = 1 / std::tan(degrees * std::numbers::pi / 360);
    focal_x = 160 * pixel_width * zoom;
    focal_y = 160 * pixel_height * zoom;
    centre_x = area.x + area.width / 2;
    centre_y = area.y + area.height / 2;
    // On a canvas taller than 4:3 the weapon stays at the bottom.
    weapon_centre_y = centre_y + std::max(0.0, shrink * canvas.height / 2 - 100 * pixel_height);

    plane_depths.resize(area.bottom());
    for (int y = area.y; y < area.bottom(); ++y) plane_depths[y] = focal_y / std::abs(y + 0.5 - centre_y);
    bearings.resize(area.right());
    aims.assign(area.width + strip_width, 0);
    for (int x = area.x; x < area.right(); ++x) {
        const double bearing = rounds ? classic_bearing(slope(x)) : -std::atan(slope(x));
        bearings[x] = Angle::wrap(std::llround(bearing / radians_per_raw));
        const double error = rounds ? (-std::tan(bearing) - slope(x)) * focal_x : 0;
        aims[x - area.x] = static_cast<float>((x - area.x) % strip_width + error);
    }
}

}  // namespace gehenna::render
