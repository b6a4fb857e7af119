#pragma once

#include <string_view>

#include "gfx/canvas.hpp"
#include "ui/art.hpp"

namespace gehenna::ui {

/// A report across the view while play goes on, such as why a changed file did not load.
void draw_banner(gfx::Canvas& canvas, const Art& art, std::string_view heading, std::string_view text);

}  // namespace gehenna::ui
