#pragma once

#include <string_view>

#include "ui/draw/painter.hpp"

// Writing in `Art::big_font`, to stand beside the menu's pictures of words.

namespace gehenna::ui {

int big_text_width(const Art& art, std::string_view line);
void draw_big_text(const Painter& painter, std::string_view line, Point at, TextStyle style = {});

}  // namespace gehenna::ui
