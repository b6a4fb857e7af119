#include "ui/hud/window.hpp"

#include "ui/preferences.hpp"

namespace gehenna::ui {
namespace {

constexpr int border_tile = 8;
constexpr int rows_above_bar = 168;

}  // namespace

gfx::Rect above_status_bar(const Layout& layout) {
    const gfx::Rect bar = layout.aligned(Align::Centre, Align::End).to_canvas({0, rows_above_bar, 0, 0});
    return {0, 0, layout.canvas().width, bar.y};
}

gfx::Rect view_window(gfx::Rect room, int screen_size) {
    constexpr int full = Preferences::screen_with_bar;
    if (screen_size >= full) return room;

    const int size = std::max(screen_size, Preferences::smallest_screen);
    const int width = room.width * size / full;
    const int height = room.height * (rows_above_bar * size / full / border_tile * border_tile) / rows_above_bar;
    return {(room.width - width) / 2, (room.height - height) / 2, width, height};
}

void draw_window_border(const Painter& painter, gfx::Rect window) {
    const gfx::Rect room = painter.clip;
    if (window.width >= room.width) return;
    for (const gfx::Rect side : surround(room, window)) painter.within(side).tile(painter.border);

    // Each piece is laid from a corner of the window, and each edge is cut to the window's length.
    const auto from = [&](int x, int y, gfx::Rect clip) {
        return Painter{painter.canvas, painter.art, painter.layout.from({x, y}), intersection(clip, room)};
    };
    const gfx::Rect columns{window.x, 0, window.width, room.height};
    const gfx::Rect rows{0, window.y, room.width, window.height};
    const Point size = painter.layout.from({}).to_design({window.width, window.height});
    for (int x = 0; x <= size.x; x += border_tile) {
        from(window.x, window.y, columns).picture("BRDR_T", {x, -border_tile});
        from(window.x, window.bottom(), columns).picture("BRDR_B", {x, 0});
    }
    for (int y = 0; y <= size.y; y += border_tile) {
        from(window.x, window.y, rows).picture("BRDR_L", {-border_tile, y});
        from(window.right(), window.y, rows).picture("BRDR_R", {0, y});
    }
    from(window.x, window.y, room).picture("BRDR_TL", {-border_tile, -border_tile});
    from(window.right(), window.y, room).picture("BRDR_TR", {0, -border_tile});
    from(window.x, window.bottom(), room).picture("BRDR_BL", {-border_tile, 0});
    from(window.right(), window.bottom(), room).picture("BRDR_BR", {0, 0});
}

}  // namespace gehenna::ui
