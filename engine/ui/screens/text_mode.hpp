#pragma once

#include <string>

#include "core/bytes.hpp"
#include "gfx/canvas.hpp"

// ENDOOM: a DOS text screen of 80 by 25 cells. A short lump is padded with blanks.

namespace gehenna::ui {

/// The sixteen colours of DOS, in which ENDOOM and the `Picker` are drawn.
gfx::Palette text_mode_palette();

/// Covers the canvas. `tic` paces the cells that blink.
void draw_endoom(gfx::Canvas& canvas, ByteView lump, int tic);

/// As lines of UTF-8, with ANSI colours if asked. No byte of the lump can reach a terminal as a control code.
std::string endoom_text(ByteView lump, bool coloured);

}  // namespace gehenna::ui
