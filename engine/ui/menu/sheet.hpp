#pragma once

#include <string>
#include <vector>

#include "ui/menu/page.hpp"

namespace gehenna::ui {

/// The frame of a page that takes the whole canvas: a title, perhaps tabs, a body, and a footer that hides the status
/// bar. Its areas are in the coordinates of `Sheet::layout_on`.
struct Sheet {
    enum class Tabbed : bool { No, Yes };

    /// The body's width on a canvas of 320x200.
    static constexpr int narrowest = 296;

    static Layout layout_on(const gfx::Canvas& canvas);
    /// With smaller letters, where the canvas allows, for a page that has much to show.
    static Layout fine_layout_on(const gfx::Canvas& canvas);

    Sheet(const Layout& layout, Tabbed tabbed);

    /// Dims what is behind, and writes the title unless there is that picture of it.
    void draw_frame(const Painter& painter, Name picture, std::string_view title) const;
    /// `keys` says what can be pressed, and is left out if `help` needs the room.
    void draw_footer(const Painter& painter, std::string_view help, std::string_view keys) const;
    void draw_scroll_bar(const Painter& painter, const Cursor& cursor) const;

    gfx::Rect header, tabs, body, footer;
};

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

/// Marks the chosen row of a sheet.
void draw_highlight(const Painter& painter, gfx::Rect row);

}  // namespace gehenna::ui
