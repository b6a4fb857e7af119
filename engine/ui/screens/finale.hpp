#pragma once

#include "scene/scene.hpp"
#include "ui/draw/painter.hpp"

namespace gehenna::ui {

/// Covers the canvas with a story, a closing picture or the bunny scroll.
void draw_finale(const Painter& painter, const scene::Finale& finale);

/// Whether this is a tic on which a letter of "THE END" is shot through.
bool stamps_the_end(const scene::Finale& finale);

}  // namespace gehenna::ui
