#pragma once

#include <string_view>

#include "ui/draw/painter.hpp"

// Writing in large letters, to stand beside the menu's pictures of words.

namespace gehenna::ui {

inline constexpr int big_line_height = 16;

int big_text_width(const gfx::PictureFont& font, std::string_view line);
void draw_big_text(const Painter& painter, const gfx::PictureFont& font, std::string_view line, Point at,
                   TextStyle style = {});

// The same in `Art::big_font`.
inline int big_text_width(const Art& art, std::string_view line) {
    return big_text_width(art.big_font(), line);
}
inline void draw_big_text(const Painter& painter, std::string_view line, Point at, TextStyle style = {}) {
    draw_big_text(painter, painter.art.big_font(), line, at, style);
}

}  // namespace gehenna::ui
