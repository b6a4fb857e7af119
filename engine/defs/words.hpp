#pragma once

#include <algorithm>
#include <string_view>

#include "core/text.hpp"

// Taking line-based text apart from the front.

namespace gehenna::defs {

/// Removes what precedes the first `separator`, and that too. Returns it trimmed.
inline std::string_view take_until(std::string_view& text, char separator) {
    const std::size_t end = std::min(text.find(separator), text.size());
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trim(taken);
}

/// Removes the first word, and the space around it. Empty at the end.
inline std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const auto* const end = std::find_if(text.begin(), text.end(), [](char c) { return c == ' ' || c == '\t'; });
    const std::string_view word(text.begin(), end);
    text = trim(text.substr(word.size()));
    return word;
}

/// Calls `read(line, number)` for each line that holds more than a comment, trimmed and numbered from 1.
template <class Read>
void for_each_line(std::string_view text, Read read) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_until(text, '\n');
        if (!line.empty() && !line.starts_with('#')) read(line, number);
    }
}

}  // namespace gehenna::defs
