#include "ui/overlays/chat.hpp"

#include <algorithm>
#include <utility>

#include "ui/menu/page.hpp"

namespace gehenna::ui {

int draw_chat(const Painter& painter, std::span<const InkedLine> lines, gfx::Rect area) {
    const auto room = static_cast<std::size_t>(std::max(0, area.height / Painter::line_height));
    std::vector<std::pair<std::string_view, Ink>> rows;
    for (const InkedLine& line : lines.last(std::min(room, lines.size()))) {
        for (const std::string_view row : wrap_text(painter.art, line.text, area.width))
            rows.emplace_back(row, line.ink);
    }
    int y = area.y;
    for (const auto& [row, ink] : std::span(rows).last(std::min(room, rows.size()))) {
        painter.text(row, {area.x, y}, {ink});
        y += Painter::line_height;
    }
    return y;
}

void draw_chat_prompt(const Painter& painter, const LineEditor& editor, Point at, int width, int tic) {
    const int start = painter.text("Say: ", at, {Ink::Gold});
    draw_editor(painter, editor, {start, at.y}, at.x + width - start, tic);
}

}  // namespace gehenna::ui
