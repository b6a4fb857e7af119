#pragma once

#include "launch/arguments.hpp"
#include "settings/settings.hpp"

namespace gehenna::shell {

/// The size to draw at in a window of that size. `dynamic_scale` is a further percentage.
launch::Size canvas_size(launch::Size window, const settings::Video& video, int dynamic_scale = 100);

}  // namespace gehenna::shell
