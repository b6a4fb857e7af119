#pragma once

#include "ui/draw/painter.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

Ink crosshair_ink(CrosshairColour colour, int health);

/// In the middle of `view`, with a black outline so that it shows against anything.
void draw_crosshair(const Painter& painter, gfx::Rect view, Crosshair shape, Ink ink = Ink::Green);

}  // namespace gehenna::ui
