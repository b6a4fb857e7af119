#pragma once

#include <filesystem>

#include "toolkit/drawing.hpp"

namespace gehenna::toolkit {

/// As SVG if the name ends in .svg, and otherwise as PNG. Throws `Refusal`.
void write_drawing(const std::filesystem::path& path, const Drawing& drawing);

}  // namespace gehenna::toolkit
