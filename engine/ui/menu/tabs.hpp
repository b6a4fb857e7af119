#pragma once

#include <string>
#include <vector>

#include "ui/menu/sheet.hpp"

namespace gehenna::ui {

/// The names of a sheet's pages. Tab, Page Up, Page Down and the pointer turn the page; so do Left and Right, once the
/// cursor has gone up to the names.
class Tabs {
public:
    enum class Effect : std::uint8_t { None, Moved, Turned };

    explicit Tabs(std::vector<std::string> names, int chosen = 0);

    int chosen() const { return chosen_; }
    bool focused() const { return focused_; }
    Sheet::Tabbed tabbed() const { return static_cast<Sheet::Tabbed>(names_.size() > 1); }

    /// Offer it each input before the page's rows, whose cursor it may move.
    Effect handle(const Input& input, Cursor& rows);
    /// Goes round the ends.
    Effect turn(int step);
    void draw(const Painter& painter, const Sheet& sheet);

private:
    Effect press(Button button, Cursor& rows);
    Effect point(const Pointer& pointer);
    void place(const Art& art, gfx::Rect row);

    std::vector<std::string> names_;
    std::vector<gfx::Rect> areas_;  ///< As last drawn.
    int chosen_;
    bool focused_ = false;
};

}  // namespace gehenna::ui
