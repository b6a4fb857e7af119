#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gehenna {

// Case is ASCII's only: these serve file formats, which know no locale.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

std::string_view trim(std::string_view text);

/// The whole of `text` as a decimal number with an optional sign.
std::optional<int> parse_int(std::string_view text);

/// `text` with control characters and bytes that are not UTF-8 written as \xNN.
std::string printable(std::string_view text);

}  // namespace gehenna
