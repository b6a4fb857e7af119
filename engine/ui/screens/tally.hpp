#pragma once

#include "ui/draw/painter.hpp"
#include "ui/game_view.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

/// Covers the canvas with the picture behind the tally. `tics_past_counting` is 0 while the numbers are up.
void draw_tally_backdrop(const Painter& painter, const scene::Tally& tally, int tics_past_counting);

/// The scores of the level that was left, or the name of the next.
void draw_tally(const Painter& painter, const GameView& game, const Preferences& preferences);

}  // namespace gehenna::ui
