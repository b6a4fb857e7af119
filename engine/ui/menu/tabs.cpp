#include "ui/menu/tabs.hpp"

#include <algorithm>
#include <utility>

namespace gehenna::ui {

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

}  // namespace gehenna::ui
