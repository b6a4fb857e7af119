#pragma once

#include <filesystem>

#include "gfx/canvas.hpp"

namespace gehenna::frontend {

/// Writes the first free one of doom-0001.png, doom-0002.png and so on.
/// With an empty folder, it goes in the usual one. Throws `Refusal`.
std::filesystem::path write_screenshot(const gfx::Canvas& canvas, const gfx::Palette& palette,
                                       std::filesystem::path folder);

}  // namespace gehenna::frontend
