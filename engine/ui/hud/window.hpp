#pragma once

#include "ui/draw/painter.hpp"

namespace gehenna::ui {

/// The canvas above Doom's own status bar at full size. Overlays keep to it, whatever the HUD.
gfx::Rect above_status_bar(const Layout& layout);

/// Where the view lies at one of `Preferences`' screen sizes. `room` is the canvas above the status bar, if any.
gfx::Rect view_window(gfx::Rect room, int screen_size);

/// Fills what a reduced view leaves of the painter's clip.
void draw_window_border(const Painter& painter, gfx::Rect window);

}  // namespace gehenna::ui
