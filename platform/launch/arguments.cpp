#include "launch/arguments.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"

namespace gehenna::launch {

bool Arguments::has(std::string_view option) const {
    return text(option).has_value();
}

std::optional<std::string> Arguments::text(std::string_view option) const {
    const auto last =
        std::find_if(given.rbegin(), given.rend(), [&](const Given& one) { return one.option == option; });
    if (last == given.rend()) return std::nullopt;
    return last->value;
}

std::vector<std::string> Arguments::list(std::string_view option) const {
    std::vector<std::string> values;
    for (const Given& one : given) {
        if (one.option == option && !one.value.empty()) values.push_back(one.value);
    }
    return values;
}

std::optional<int> Arguments::number(std::string_view option, int least, int most) const {
    const auto word = text(option);
    if (!word) return std::nullopt;
    const auto value = parse_int(*word);
    if (!value || *value < least || *value > most) refuse(option, fmt::format("a number from {} to {}", least, most));
    return value;
}

std::optional<Size> Arguments::size(std::string_view option) const {
    const auto word = text(option);
    if (!word) return std::nullopt;
    const std::size_t cross = word->find_first_of("xX");
    const Size size{parse_int(word->substr(0, cross)).value_or(0), parse_int(word->substr(cross + 1)).value_or(0)};
    if (cross == std::string::npos || size.width < smallest_size.width || size.width > largest_size.width ||
        size.height < smallest_size.height || size.height > largest_size.height) {
        refuse(option, fmt::format("a size from {}x{} to {}x{}", smallest_size.width, smallest_size.height,
                                   largest_size.width, largest_size.height));
    }
    return size;
}

void Arguments::refuse(std::string_view option, std::string_view expected) const {
    throw Refusal({}, fmt::format("{} needs {}, not \"{}\"", option, expected, text(option).value_or("")));
}

}  // namespace gehenna::launch
