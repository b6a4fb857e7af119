#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// UTF-8 text, taken a character at a time.

namespace gehenna::ui {

inline constexpr char32_t unknown_character = 0xFFFD;

/// Removes the first character from `text`, which must not be empty. A stray byte is `unknown_character`.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
int count_characters(std::string_view text);
/// `text` without its control characters and stray bytes.
std::string typeable(std::string_view text);

/// Where the character before or after `position` starts.
std::size_t previous_character(std::string_view text, std::size_t position);
std::size_t next_character(std::string_view text, std::size_t position);

using CharacterWidth = std::function<int(char32_t)>;

/// The longest start of `text` that fits.
std::string_view fitting(std::string_view text, int width, const CharacterWidth& width_of);
/// Breaks `text` at line ends, then at spaces, and within a word only if it must. The lines are views of `text`.
std::vector<std::string_view> wrap(std::string_view text, int width, const CharacterWidth& width_of);

/// "2:05", or "1:02:05".
std::string clock_time(int tics);

}  // namespace gehenna::ui
