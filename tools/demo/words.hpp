#pragma once

#include <string>
#include <string_view>

#include "core/geometry.hpp"

// Figures as reports write them.

namespace gehenna::demo {

/// "1:05.43"
std::string clock_time(int tics);
/// With as many decimals as tell it from its neighbours: "128", "-0.5".
std::string in_units(Fixed value);
std::string in_degrees(std::uint32_t angle);
/// In whole units: "(128, -64)".
std::string spot_name(Vec2 position);
/// "1 demo", "2 demos".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace gehenna::demo
