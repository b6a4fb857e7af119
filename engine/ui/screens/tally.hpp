#pragma once

#include "ui/draw/painter.hpp"
#include "ui/game_view.hpp"

namespace gehenna::ui {

/// Covers the canvas with the screen between levels. `tics_past_counting` is 0 while the numbers are up.
void draw_tally(const Painter& painter, const GameView& game, int tics_past_counting);

}  // namespace gehenna::ui
