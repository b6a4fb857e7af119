#include "ui/menu/page.hpp"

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
    const int scale = text_width(painter.art, words) * 2 <= room ? 2 : 1;
    painter.text(shortened(painter.art, words, room), {at.x, scale == 2 ? at.y : at.y + 4}, {ink, align, scale});
}

void draw_scroll_bar(const Painter& painter, const Cursor& cursor, gfx::Rect track) {
    if (cursor.thumb(track).empty()) return;
    painter.fill(track, Ink::Shadow);
    painter.fill(cursor.thumb(track), Ink::Grey);
}

}  // namespace gehenna::ui
