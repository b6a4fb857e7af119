#pragma once

#include "gfx/canvas.hpp"
#include "ui/art.hpp"

namespace gehenna::ui {

/// One step of the title screen's loop: a page for a while, or else a demo.
struct TitleStep {
    Name page;
    int tics = 0;
    Name music;  ///< Played once. If empty, what is playing goes on.
    Name demo;   ///< A lump, which may not exist: the step is then to be skipped.
};

/// `step` counts up from 0 without end.
TitleStep title_step(const Art& art, int step);

/// Covers the canvas with a full-screen picture.
void draw_page(gfx::Canvas& canvas, const Art& art, Name page);

}  // namespace gehenna::ui
