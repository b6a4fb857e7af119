#pragma once

#include <functional>
#include <string_view>
#include <vector>

// Fitting UTF-8 text into a width.

namespace gehenna::ui {

using CharacterWidth = std::function<int(char32_t)>;

/// The longest start of `text` that fits.
std::string_view fitting(std::string_view text, int width, const CharacterWidth& width_of);
/// Breaks `text` at line ends, then at spaces, and within a word only if it must. The lines are views of `text`.
std::vector<std::string_view> wrap(std::string_view text, int width, const CharacterWidth& width_of);

}  // namespace gehenna::ui
