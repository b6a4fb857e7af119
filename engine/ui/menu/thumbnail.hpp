#pragma once

#include "scene/thumbnail.hpp"
#include "ui/draw/painter.hpp"

namespace gehenna::ui {

/// Of the 4:3 middle of the canvas. Take it from a frame with no menu on it.
scene::Thumbnail make_thumbnail(const gfx::Canvas& canvas);

void draw_thumbnail(const Painter& painter, const scene::Thumbnail& thumbnail, gfx::Rect place);

}  // namespace gehenna::ui
