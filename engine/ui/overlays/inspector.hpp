#pragma once

#include <vector>

#include "ui/draw/text_writer.hpp"
#include "ui/game_view.hpp"

namespace gehenna::ui {

/// What a map's author wants to know about whatever is under the crosshair.
struct Inspection {
    std::vector<InkedLine> lines;
    /// Those that the line acts on, for `Automap::highlight`.
    std::vector<SectorId> sectors;
};

Inspection inspect(const GameView& game, const defs::Definitions& defs);

/// In the top left corner, with a crosshair in the middle of `view` unless that is empty.
void draw_inspection(gfx::Canvas& canvas, const Art& art, const Inspection& inspection, gfx::Rect view);

}  // namespace gehenna::ui
