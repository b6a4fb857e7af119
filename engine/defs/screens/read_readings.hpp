#pragma once

#include <vector>

#include "defs/definitions.hpp"
#include "defs/screens/bar_readings.hpp"
#include "wad/json_lump.hpp"

namespace gehenna::defs {

/// What a "number" or "percent" element shows.
Reading read_bar_number(const wad::JsonValue& element, const Definitions& defs);

/// One that cannot be understood never holds. A picture that it asks about is added to `pictures`.
BarCondition read_bar_condition(const wad::JsonValue& condition, const Definitions& defs, std::vector<Name>& pictures);

Component read_component(const wad::JsonValue& name);

}  // namespace gehenna::defs
