#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/name.hpp"

namespace gehenna::ui {

/// The lump of a series that ends in that digit: "STKEYS" and 3 give STKEYS3.
constexpr Name numbered(std::string_view series, int digit) {
    std::array<char, 8> letters{};
    const std::size_t length = std::min(series.size(), letters.size() - 1);
    std::copy_n(series.begin(), length, letters.begin());
    letters[length] = static_cast<char>('0' + digit);
    return std::string_view(letters.data(), length + 1);
}

}  // namespace gehenna::ui
