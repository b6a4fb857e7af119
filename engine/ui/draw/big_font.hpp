#pragma once

#include "gfx/fon2.hpp"
#include "gfx/graphics.hpp"

namespace gehenna::ui {

/// Letters as large as those in the menu's pictures: the WAD's DBIGFONT or else our own, in the colour of its menu.
gfx::PictureFont make_big_font(const gfx::Graphics& graphics);
gfx::PictureFont own_big_font(const gfx::Palette& palette, gfx::Colour ink);

}  // namespace gehenna::ui
