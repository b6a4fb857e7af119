#pragma once

#include "gfx/graphics.hpp"
#include "wadtool/input_files.hpp"

namespace gehenna::wadtool {

/// Decodes the input files' pictures, textures, sounds and songs, as play would when it met them.
void check_resources(const game::Content& content, const InputFiles& inputs, const gfx::Graphics& graphics,
                     Diagnostics& found);

}  // namespace gehenna::wadtool
