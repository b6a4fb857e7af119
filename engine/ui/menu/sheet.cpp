#include "ui/menu/sheet.hpp"

#include <algorithm>

namespace gehenna::ui {
namespace {

constexpr int tallest_sheet = 270, tallest_fine_sheet = 400;
constexpr int widest_sheet = 384;
constexpr int doom_bar_height = 32;
constexpr int title_height = 22, tabs_height = 13, body_margin = 3;

}  // namespace

Layout Sheet::layout_on(const gfx::Canvas& canvas) {
    return Layout::in_whole_pixels(canvas, tallest_sheet);
}

Layout Sheet::fine_layout_on(const gfx::Canvas& canvas) {
    return Layout::in_whole_pixels(canvas, tallest_fine_sheet);
}

Sheet::Sheet(const Layout& layout, Tabbed tabbed) {
    const gfx::Rect all = layout.visible();
    const int width = std::clamp(all.width - (design_width - narrowest), narrowest, widest_sheet);
    const int left = (all.width - width) / 2;
    const int bar_height = (all.height * doom_bar_height + design_height - 1) / design_height;
    header = {0, 0, all.width, title_height + (tabbed == Tabbed::Yes ? tabs_height : 0)};
    tabs = {left, title_height, width, header.height - title_height};
    footer = {0, all.height - bar_height - 1, all.width, bar_height + 1};
    body = {left, header.bottom() + body_margin, width, footer.y - header.bottom() - 2 * body_margin};
}

void Sheet::draw_frame(const Painter& painter, Name picture, std::string_view title) const {
    painter.within(painter.layout.to_canvas({0, header.bottom(), header.width, footer.y - header.bottom()}))
        .shade(Shade::Deep);
    painter.fill(header, Ink::Black);
    painter.fill(footer, Ink::Black);
    painter.fill({0, header.bottom() - 1, header.width, 1}, Ink::DarkRed);
    painter.fill({0, footer.y, footer.width, 1}, Ink::DarkRed);
    draw_label(painter, picture, title, {header.width / 2, 3}, Align::Centre);
}

void Sheet::draw_footer(const Painter& painter, std::string_view help, std::string_view keys) const {
    const int room = (footer.height - 2) / Painter::line_height;
    std::vector<std::string_view> lines = wrap_text(painter.art, help, body.width + 2 * body_margin);
    if (std::ssize(lines) > room) lines.resize(room);
    const int keys_y = footer.bottom() - Painter::line_height - (room > 3 ? 3 : 1);
    const bool shows_keys = std::ssize(lines) < room;
    if (shows_keys) painter.text(keys, {footer.width / 2, keys_y}, {Ink::Grey, Align::Centre});

    const int spare = (shows_keys ? keys_y : footer.bottom()) - footer.y - Painter::line_height * std::ssize(lines);
    int y = footer.y + spare / 2 + 1;
    for (const std::string_view line : lines) {
        painter.text(line, {footer.width / 2, y}, {Ink::White, Align::Centre});
        y += Painter::line_height;
    }
}

void Sheet::draw_scroll_bar(const Painter& painter, const Cursor& cursor) const {
    ui::draw_scroll_bar(painter, cursor, {body.right() + 5, body.y, 2, body.height});
}

void draw_highlight(const Painter& painter, gfx::Rect row) {
    constexpr int overhang = 4;
    painter.fill({row.x - overhang, row.y, row.width + 2 * overhang, row.height}, Ink::DarkRed);
}

}  // namespace gehenna::ui
