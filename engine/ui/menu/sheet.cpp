#include "ui/menu/sheet.hpp"

#include <algorithm>
#include <utility>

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

Tabs::Tabs(std::vector<std::string> names, int chosen) : names_(std::move(names)), chosen_(chosen) {}

Tabs::Effect Tabs::handle(const Input& input, Cursor& rows) {
    if (names_.size() < 2) return Effect::None;
    if (const auto* button = std::get_if<Button>(&input)) return press(*button, rows);
    if (const auto* pointer = std::get_if<Pointer>(&input)) return point(*pointer);
    focused_ &= !std::holds_alternative<Wheel>(input);
    return Effect::None;
}

Tabs::Effect Tabs::turn(int step) {
    const int count = static_cast<int>(names_.size());
    if (count < 2 || step == 0) return Effect::None;
    chosen_ = (chosen_ + step + count) % count;
    return Effect::Turned;
}

Tabs::Effect Tabs::press(Button button, Cursor& rows) {
    if (button == Button::Complete || button == Button::PageDown) return turn(1);
    if (button == Button::PageUp) return turn(-1);
    if (!focused_) {
        focused_ = button == Button::Up && rows.at_top();
        return focused_ ? Effect::Moved : Effect::None;
    }
    if (sideways(button) != 0) return turn(sideways(button));
    focused_ = false;
    rows.handle(button == Button::Up || button == Button::End ? Button::End : Button::Home);
    return Effect::Moved;
}

Tabs::Effect Tabs::point(const Pointer& pointer) {
    focused_ = false;
    if (pointer.action != Pointer::Action::Press) return Effect::None;
    const auto clicked =
        std::find_if(areas_.begin(), areas_.end(), [&](gfx::Rect area) { return area.contains(pointer.x, pointer.y); });
    return clicked == areas_.end() ? Effect::None : turn(static_cast<int>(clicked - areas_.begin()) - chosen_);
}

/// In the middle of the row; or, if they do not fit, with the chosen one as near the middle as it can be.
void Tabs::place(const Art& art, gfx::Rect row) {
    constexpr int padding = 7;
    areas_.clear();
    int length = 0;
    for (const std::string& name : names_) {
        areas_.push_back({length, row.y, text_width(art, name) + 2 * padding, row.height});
        length = areas_.back().right();
    }
    const int spare = row.width - length;
    const int centring = (row.width - areas_[chosen_].width) / 2 - areas_[chosen_].x;
    for (gfx::Rect& area : areas_) area.x += row.x + (spare >= 0 ? spare / 2 : std::clamp(centring, spare, 0));
}

void Tabs::draw(const Painter& painter, const Sheet& sheet) {
    if (names_.size() < 2) return;
    place(painter.art, sheet.tabs);
    for (int tab = 0; tab < std::ssize(names_); ++tab) {
        const gfx::Rect area = areas_[tab];
        if (tab == chosen_) {
            if (focused_) painter.fill(area, Ink::DarkRed);
            painter.fill({area.x, area.bottom() - 1, area.width, 1}, Ink::Gold);
        }
        painter.text(names_[tab], {area.x + area.width / 2, area.y + 2},
                     {tab == chosen_ ? Ink::Gold : Ink::Grey, Align::Centre});
    }
}

void draw_highlight(const Painter& painter, gfx::Rect row) {
    constexpr int overhang = 4;
    painter.fill({row.x - overhang, row.y, row.width + 2 * overhang, row.height}, Ink::DarkRed);
}

}  // namespace gehenna::ui
