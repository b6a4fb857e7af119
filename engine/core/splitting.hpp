#pragma once

#include <string>
#include <string_view>
#include <vector>

// Taking text apart.

namespace gehenna {

/// Removes what precedes the first `separator`, and that too. Returns it trimmed.
std::string_view take_until(std::string_view& text, char separator);

/// Removes the first word, and the space around it. Empty at the end.
std::string_view take_word(std::string_view& text);

/// The pieces between any of `separators` that are not empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Splits at white space, except between double quotes. A backslash is itself, as it is in a DOS path.
std::vector<std::string> split_quoted(std::string_view text);

/// Calls `read(line, number)` for each line that holds more than a comment, trimmed and numbered from 1.
template <class Read>
void for_each_line(std::string_view text, Read read) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_until(text, '\n');
        if (!line.empty() && !line.starts_with('#')) read(line, number);
    }
}

}  // namespace gehenna
