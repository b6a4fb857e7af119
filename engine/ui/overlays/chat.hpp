#pragma once

#include <span>

#include "ui/draw/painter.hpp"
#include "ui/draw/text_writer.hpp"
#include "ui/line_editor.hpp"

namespace gehenna::ui {

/// Wraps the lines to `area`, from its top, leaving out the oldest that do not fit. Returns where the last one ends.
int draw_chat(const Painter& painter, std::span<const InkedLine> lines, gfx::Rect area);

/// The line that the player is about to say.
void draw_chat_prompt(const Painter& painter, const LineEditor& editor, Point at, int width, int tic);

}  // namespace gehenna::ui
