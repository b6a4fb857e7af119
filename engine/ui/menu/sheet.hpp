#pragma once

#include <string_view>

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

/// Marks the chosen row of a sheet.
void draw_highlight(const Painter& painter, gfx::Rect row);

}  // namespace gehenna::ui
