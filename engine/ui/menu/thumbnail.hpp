#pragma once

#include "scene/thumbnail.hpp"
#include "ui/draw/painter.hpp"

namespace gehenna::ui {

/// Of the 4:3 middle of the canvas. Take it from a frame with no menu on it.
scene::Thumbnail make_thumbnail(const gfx::Canvas& canvas, Point size = {192, 120});

/// Where several of its pixels become one, their colours are mixed.
scene::Thumbnail resized(const scene::Thumbnail& thumbnail, int width, int height, const gfx::Palette& palette);

void stretch_thumbnail(gfx::Canvas& canvas, const scene::Thumbnail& thumbnail, gfx::Rect area);
/// In a frame.
void draw_thumbnail(const Painter& painter, const scene::Thumbnail& thumbnail, gfx::Rect place);

}  // namespace gehenna::ui
