#pragma once

#include "reach/exploration.hpp"
#include "toolkit/drawing.hpp"

namespace gehenna::wadtool {

/// Colours the floor that was reached by the stage at which it opened. Each stage is numbered where it is widest.
void draw_stages(const reach::Exploration& explored, const toolkit::Projection& project, toolkit::Drawing& drawing);

}  // namespace gehenna::wadtool
