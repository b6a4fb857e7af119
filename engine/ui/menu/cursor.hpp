#pragma once

#include <optional>
#include <vector>

#include "ui/draw/layout.hpp"
#include "ui/input.hpp"

namespace gehenna::ui {

/// The chosen row of a list that scrolls, moved by keys, wheel and pointer.
class Cursor {
public:
    enum class Effect : std::uint8_t { None, Moved, Picked };

    Cursor() = default;
    /// One flag for each row: whether it can be chosen. It starts on the first such row from `row`.
    explicit Cursor(std::vector<bool> usable, int row = 0);

    /// For a list that has changed. The cursor keeps its place if it can.
    void set_rows(std::vector<bool> usable);
    /// Where the rows lie, in the pointer's coordinates.
    void place(gfx::Rect area, int row_height);
    Effect handle(const Input& input);
    /// Goes to the first usable row from `row` in that direction, round the ends.
    Effect go_to(int row, int direction = 1);

    int row() const { return row_; }
    int size() const { return static_cast<int>(usable_.size()); }
    /// Whether there is a row to act on.
    bool has_row() const { return row_ < size() && usable_[row_]; }
    /// Whether no row above it can be chosen.
    bool at_top() const;
    int first_shown() const { return first_shown_; }
    int end_shown() const { return std::min(size(), first_shown_ + rows_shown()); }
    gfx::Rect area_of(int row) const;
    /// The part of `track` that stands for the rows shown. Empty if all are.
    gfx::Rect thumb(gfx::Rect track) const;

private:
    int rows_shown() const { return std::max(1, area_.height / row_height_); }
    Effect press(Button button);
    Effect point(const Pointer& pointer);
    /// Stops at the ends.
    Effect move_by(int rows);
    void scroll_to_row();

    std::vector<bool> usable_;
    gfx::Rect area_;
    std::optional<Point> last_pointer_;
    int row_height_ = 1;
    int row_ = 0;
    int first_shown_ = 0;
};

}  // namespace gehenna::ui
