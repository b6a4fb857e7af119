#include "demo/words.hpp"

#include <fmt/core.h>

#include "core/time.hpp"

namespace gehenna::demo {
namespace {

std::string with_decimals(double value, int most) {
    std::string text = fmt::format("{:.{}f}", value, most);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace

std::string clock_time(int tics) {
    return fmt::format("{}:{:05.2f}", tics / 60_seconds, static_cast<double>(tics % 60_seconds) / tics_per_second);
}

std::string in_units(Fixed value) {
    return with_decimals(value.to_double(), 5);
}

std::string in_degrees(std::uint32_t angle) {
    return with_decimals(angle * 360.0 / 0x1p32, 8);
}

std::string spot_name(Vec2 position) {
    return fmt::format("({}, {})", position.x.to_int(), position.y.to_int());
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace gehenna::demo
