#pragma once

#include <string>
#include <string_view>

// UTF-8 text, taken a character at a time.

namespace gehenna {

inline constexpr char32_t unknown_character = 0xFFFD;

/// Removes the first character from `text`, which must not be empty. A byte that begins none is `unknown_character`.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
int count_characters(std::string_view text);

/// Where the character before or after `position` starts.
std::size_t previous_character(std::string_view text, std::size_t position);
std::size_t next_character(std::string_view text, std::size_t position);

/// False for what could steer a terminal or reorder a line, and for `unknown_character`.
bool is_visible(char32_t character);

}  // namespace gehenna
