#include "ui/menu/page.hpp"

#include <algorithm>

#include "ui/draw/big_text.hpp"

namespace gehenna::ui {

void draw_skull(const Painter& painter, Point row, int tic) {
    const Name skull = blink(tic) ? "M_SKULL1" : "M_SKULL2";
    if (painter.art.has(skull)) {
        painter.picture(skull, {row.x - 32, row.y - 5});
    } else {
        painter.fill({row.x - 16, row.y + 3, 8, 8}, Ink::Red);
    }
}

void draw_label(const Painter& painter, Name picture, std::string_view words, Point at, Align align, Ink ink) {
    if (painter.art.has(picture)) return painter.picture(picture, at, align);
    const int room = align == Align::Start ? design_width - at.x : design_width;
    if (big_text_width(painter.art, words) <= room) return draw_big_text(painter, words, at, {ink, align});
    constexpr int small_text_drop = 5;
    painter.text(shortened(painter.art, words, room), {at.x, at.y + small_text_drop}, {ink, align});
}

void draw_editor(const Painter& painter, const LineEditor& editor, Point at, int width, int tic) {
    const int caret = text_width(painter.art, editor.before_caret());
    const Painter box = painter.within(painter.layout.to_canvas({at.x, at.y - 2, width, 12}));
    at.x -= std::max(0, caret + 2 - width);
    box.text(editor.text(), at, {Ink::White});
    if (blink(tic)) box.fill({at.x + caret, at.y - 1, 1, 9}, Ink::White);
}

void draw_scroll_bar(const Painter& painter, const Cursor& cursor, gfx::Rect track) {
    if (cursor.thumb(track).empty()) return;
    painter.fill(track, Ink::Shadow);
    painter.fill(cursor.thumb(track), Ink::Grey);
}

void draw_arrow(const Painter& painter, Point tip, int direction, int length) {
    for (int step = 0; step < length; ++step)
        painter.fill({tip.x - step * direction, tip.y - step, 1, 2 * step + 1}, Ink::Gold);
}

}  // namespace gehenna::ui
