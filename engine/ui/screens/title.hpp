#pragma once

#include "gfx/canvas.hpp"
#include "ui/art.hpp"

namespace gehenna::ui {

/// Covers the canvas with a full-screen picture.
void draw_page(gfx::Canvas& canvas, const Art& art, Name page);

}  // namespace gehenna::ui
