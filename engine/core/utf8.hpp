#pragma once

#include <string>
#include <string_view>

#include "core/diagnostics.hpp"

// Text is UTF-8 everywhere. Files may hold other bytes, as DOS's do, so nothing here minds one that is out of place.

namespace gehenna {

inline constexpr char32_t unknown_character = 0xFFFD;

/// The text of a file or lump. One with the byte-order mark of UTF-16 is converted, or refused if it is damaged.
std::string decode_text(std::string_view bytes, const Place& place);
/// For text that is read in place, or a line at a time.
std::string_view without_byte_order_mark(std::string_view text);

/// Removes the first character from `text`, which must not be empty. A byte that begins none is `unknown_character`.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
int count_characters(std::string_view text);

/// Where the character before or after `position` starts. `text` must be valid UTF-8.
std::size_t previous_character(std::string_view text, std::size_t position);
std::size_t next_character(std::string_view text, std::size_t position);

/// False for what could steer a terminal or reorder a line, and for `unknown_character`.
bool is_visible(char32_t character);

}  // namespace gehenna
