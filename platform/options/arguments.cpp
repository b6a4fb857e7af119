#include "options/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/time.hpp"

namespace gehenna::options {
namespace {

/// The numbers between separators; none at all if anything else is there.
std::vector<double> numbers_in(std::string_view text, char separator) {
    std::vector<double> numbers;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        const std::string_view word = trim(text.substr(start, end - start));
        double& number = numbers.emplace_back();
        const auto result = std::from_chars(word.data(), word.data() + word.size(), number, std::chars_format::fixed);
        if (result.ec != std::errc{} || result.ptr != word.data() + word.size() || !std::isfinite(number)) return {};
        start = end + 1;
    }
    return numbers;
}

}  // namespace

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

std::optional<std::pair<std::string, std::string>> Arguments::two_words(std::string_view option) const {
    const auto last =
        std::find_if(given.rbegin(), given.rend(), [&](const Given& one) { return one.option == option; });
    if (last == given.rend()) return std::nullopt;
    return std::pair(std::next(last)->value, last->value);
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

std::vector<double> Arguments::numbers(std::string_view option) const {
    return numbers_in(text(option).value_or(""), ',');
}

std::optional<int> Arguments::tics(std::string_view option) const {
    const auto word = text(option);
    if (!word) return std::nullopt;
    const bool negative = word->starts_with('-');
    const std::vector<double> parts = numbers_in(std::string_view(*word).substr(negative ? 1 : 0), ':');
    double seconds = 0;
    for (const double part : parts) seconds = seconds * 60 + part;
    if (parts.empty() || parts.size() > 3 || !(seconds >= 0 && seconds * tics_per_second < 1e9)) {
        refuse(option, "a time such as 90 or 1:30");
    }
    return static_cast<int>(std::lround(seconds * tics_per_second)) * (negative ? -1 : 1);
}

void Arguments::refuse(std::string_view option, std::string_view expected) const {
    throw Refusal({}, fmt::format("{} needs {}, not \"{}\"", option, expected, text(option).value_or("")));
}

}  // namespace gehenna::options
