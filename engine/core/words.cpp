#include "core/words.hpp"

#include <fmt/core.h>

#include "core/time.hpp"

namespace gehenna {
namespace {

std::string with_decimals(double value, int most) {
    std::string text = fmt::format("{:.{}f}", value, most);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace

std::string clock_time(int tics) {
    const int seconds = tics / tics_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string exact_time(int tics) {
    return fmt::format("{}:{:05.2f}", tics / 60_seconds, tics % 60_seconds / double{tics_per_second});
}

std::string in_units(Fixed value) {
    return with_decimals(value.to_double(), 5);
}

std::string in_degrees(Angle angle) {
    return with_decimals(angle.to_degrees(), 8);
}

std::string spot_name(Vec2 position) {
    return fmt::format("({}, {})", position.x.to_int(), position.y.to_int());
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void add_to_list(std::string& list, std::string_view item, std::string_view separator) {
    if (!list.empty() && !item.empty()) list += separator;
    list += item;
}

}  // namespace gehenna
