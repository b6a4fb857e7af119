#pragma once

#include <string>
#include <string_view>

#include "core/geometry.hpp"

// Figures and lists as people read them.

namespace gehenna {

/// "2:05", or "1:02:05".
std::string clock_time(int tics);
/// "2:05.43", as speedrunners write it.
std::string exact_time(int tics);

// With as many decimals as tell it from its neighbours: "128", "-0.5".
std::string in_units(Fixed value);
std::string in_degrees(Angle angle);
/// In whole units: "(128, -64)".
std::string spot_name(Vec2 position);

/// "1 demo", "2 demos".
std::string counted(std::size_t count, std::string_view noun);

/// Appends `item` unless it is empty, after a separator unless it is the first.
void add_to_list(std::string& list, std::string_view item, std::string_view separator = ", ");

}  // namespace gehenna
