#pragma once

#include <string_view>

#include "ui/draw/painter.hpp"
#include "ui/game_view.hpp"
#include "ui/preferences.hpp"

// What is written over the view.

namespace gehenna::ui {

/// Health, armor, ammunition and keys in the lower corners, for when there is no status bar.
void draw_corner_hud(const Painter& painter, const GameView& game);
/// How much of the design's height that takes.
inline constexpr int corner_hud_height = 22;

/// Which lines stand in the lower left corner.
struct LevelLines {
    std::string_view title;
    bool stats = false;
    bool timer = false;
};

/// The lines end at `bottom`, a row of the canvas.
void draw_level_lines(const Painter& painter, const GameView& game, LevelLines lines, int bottom);

void draw_crosshair(const Painter& painter, gfx::Rect view, Crosshair shape);

}  // namespace gehenna::ui
