#pragma once

#include "scene/scene.hpp"
#include "ui/draw/painter.hpp"
#include "ui/request.hpp"

namespace gehenna::ui {

/// Covers the canvas with a story, a closing picture, the bunny scroll or a finale lump's cast.
void draw_finale(const Painter& painter, const scene::Finale& finale);

/// On each tic that "THE END" is shot through, the shot.
void add_finale_sounds(const scene::Finale& finale, const defs::Definitions& defs, Sounds& sounds);

}  // namespace gehenna::ui
