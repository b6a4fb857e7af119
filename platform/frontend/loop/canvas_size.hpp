#pragma once

#include "options/arguments.hpp"
#include "options/settings/settings.hpp"

namespace gehenna::frontend {

inline constexpr options::Size classic_canvas{320, 200};

/// The size to draw at in a window of that size. `dynamic_scale` is a further percentage.
options::Size canvas_size(options::Size window, const settings::Video& video, int dynamic_scale = 100);

}  // namespace gehenna::frontend
