#pragma once

#include "ui/draw/painter.hpp"

namespace gehenna::ui {

/// The canvas above the status bar.
gfx::Rect above_status_bar(const Layout& layout);

/// Where the view lies at one of `Preferences`' screen sizes.
gfx::Rect view_window(const Layout& layout, int screen_size);

/// Fills what a reduced view leaves of the canvas above the status bar.
void draw_window_border(const Painter& painter, gfx::Rect window);

}  // namespace gehenna::ui
