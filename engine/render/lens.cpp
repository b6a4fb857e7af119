#include "render/lens.hpp"

#include <cmath>
#include <numbers>

namespace gehenna::render {
namespace {

constexpr double radians_per_raw = 2 * std::numbers::pi / 4294967296.0;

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
    if (canvas == canvas_ && wanted == area && degrees == field_of_view_) return;
    canvas_ = canvas;
    field_of_view_ = degrees;
    area = wanted;
    if (area.empty()) return;

    const bool tall = gfx::has_tall_pixels(canvas.width, canvas.height);
    const double shrink = static_cast<double>(area.width) / canvas.width;
    pixel_width = shrink * (tall ? canvas.width / 320.0 : std::min(canvas.width / 320.0, canvas.height / 240.0));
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
    for (int x = area.x; x < area.right(); ++x)
        bearings[x] = Angle::wrap(std::llround(-std::atan(slope(x)) / radians_per_raw));
}

}  // namespace gehenna::render
