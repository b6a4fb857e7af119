#include "ui/hud/crosshair.hpp"

#include <algorithm>
#include <span>

#include "ui/hud/readings.hpp"

namespace gehenna::ui {
namespace {

// In strokes' widths, from the middle one.
constexpr auto dot_strokes = std::to_array<gfx::Rect>({{0, 0, 1, 1}});
constexpr auto cross_strokes = std::to_array<gfx::Rect>({{-4, 0, 3, 1}, {2, 0, 3, 1}, {0, -4, 1, 3}, {0, 2, 1, 3}});
constexpr auto angle_strokes = std::to_array<gfx::Rect>({{0, 0, 4, 1}, {0, 0, 1, 4}});

std::span<const gfx::Rect> strokes_of(Crosshair shape) {
    switch (shape) {
    case Crosshair::Dot: return dot_strokes;
    case Crosshair::Cross: return cross_strokes;
    case Crosshair::Angle: return angle_strokes;
    default: return {};
    }
}

}  // namespace

Ink crosshair_ink(CrosshairColour colour, int health) {
    switch (colour) {
    case CrosshairColour::White: return Ink::White;
    case CrosshairColour::Yellow: return Ink::Gold;
    case CrosshairColour::Red: return Ink::Red;
    case CrosshairColour::ByHealth: return ink_for_health(health);
    default: return Ink::Green;
    }
}

void draw_crosshair(const Painter& painter, gfx::Rect view, Crosshair shape, Ink ink) {
    const int rows_a_stroke = shape == Crosshair::Dot ? 180 : 240;
    const int unit = std::max(1, painter.layout.frame().height / rows_a_stroke);
    const Point middle{view.x + view.width / 2 - unit / 2, view.y + view.height / 2 - unit / 2};
    const auto fill = [&](int outline, Ink colour) {
        for (const gfx::Rect stroke : strokes_of(shape)) {
            const gfx::Rect area{middle.x + stroke.x * unit, middle.y + stroke.y * unit, stroke.width * unit,
                                 stroke.height * unit};
            painter.canvas.fill(intersection(grown(area, outline), view), painter.art.pixel(colour));
        }
    };
    fill(std::max(1, unit / 2), Ink::Black);
    fill(0, ink);
}

}  // namespace gehenna::ui
