#include "ui/menu/cursor.hpp"

#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"

namespace gehenna::ui {

Cursor::Cursor(std::vector<bool> usable, int row) : usable_(std::move(usable)) {
    go_to(row);
}

void Cursor::set_rows(std::vector<bool> usable) {
    if (usable == usable_) return;
    usable_ = std::move(usable);
    row_ = std::clamp(row_, 0, std::max(0, size() - 1));
    first_shown_ = std::clamp(first_shown_, 0, std::max(0, size() - rows_shown()));
    go_to(row_);
}

bool Cursor::at_top() const {
    return std::find(usable_.begin(), usable_.end(), true) - usable_.begin() >= row_;
}

void Cursor::place(gfx::Rect area, int row_height) {
    if (area == area_ && row_height == row_height_) return;
    area_ = area;
    row_height_ = std::max(1, row_height);
    first_shown_ = 0;
    scroll_to_row();
}

Cursor::Effect Cursor::handle(const Input& input) {
    return std::visit(Overloaded{
                          [&](Button button) { return press(button); },
                          [&](const Pointer& pointer) { return point(pointer); },
                          [&](const Wheel& wheel) { return move_by(-wheel.notches); },
                          [](const Typed&) { return Effect::None; },
                      },
                      input);
}

Cursor::Effect Cursor::go_to(int row, int direction) {
    for (int tried = 0; tried < size(); ++tried, row += direction) {
        row = (row % size() + size()) % size();
        if (!usable_[row]) continue;
        const bool moved = row != row_;
        row_ = row;
        scroll_to_row();
        return moved ? Effect::Moved : Effect::None;
    }
    return Effect::None;
}

gfx::Rect Cursor::area_of(int row) const {
    return {area_.x, area_.y + (row - first_shown_) * row_height_, area_.width, row_height_};
}

gfx::Rect Cursor::thumb(gfx::Rect track) const {
    if (size() <= rows_shown()) return {};
    const int top = track.height * first_shown_ / size();
    return {track.x, track.y + top, track.width, std::max(1, track.height * end_shown() / size() - top)};
}

Cursor::Effect Cursor::press(Button button) {
    switch (button) {
    case Button::Up: return go_to(row_ - 1, -1);
    case Button::Down: return go_to(row_ + 1);
    case Button::PageUp: return move_by(-rows_shown());
    case Button::PageDown: return move_by(rows_shown());
    case Button::Home: return go_to(0);
    case Button::End: return go_to(size() - 1, -1);
    case Button::Confirm: return has_row() ? Effect::Picked : Effect::None;
    default: return Effect::None;
    }
}

Cursor::Effect Cursor::point(const Pointer& pointer) {
    // A resting mouse reports where it is as a menu opens, which must not move the cursor to another save.
    const Point at{pointer.x, pointer.y};
    const bool resting = std::exchange(last_pointer_, at).value_or(at) == at;
    if (pointer.action == Pointer::Action::Move && resting) return Effect::None;
    if (pointer.action == Pointer::Action::Drag || !area_.contains(pointer.x, pointer.y)) return Effect::None;
    const int row = first_shown_ + (pointer.y - area_.y) / row_height_;
    if (row >= end_shown() || !usable_[row]) return Effect::None;
    const bool moved = row != row_;
    row_ = row;
    if (pointer.action == Pointer::Action::Press) return Effect::Picked;
    return moved ? Effect::Moved : Effect::None;
}

Cursor::Effect Cursor::move_by(int rows) {
    const int direction = rows < 0 ? -1 : 1;
    int reached = row_;
    for (int row = row_; row >= 0 && row < size() && (reached - row_) * direction < rows * direction;
         row += direction) {
        if (usable_[row]) reached = row;
    }
    return go_to(reached);
}

void Cursor::scroll_to_row() {
    const bool under_heading = row_ > 0 && !usable_[row_ - 1];
    first_shown_ = std::max(std::min(first_shown_, under_heading ? row_ - 1 : row_), row_ - rows_shown() + 1);
}

}  // namespace gehenna::ui
