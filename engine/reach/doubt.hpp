#pragma once

#include <string>

#include "reach/map_analysis.hpp"

namespace gehenna::reach {

/// The first feature of the map that may take a player where an exploration cannot follow. Empty if there is none.
std::string find_doubt(const MapAnalysis& analysis);

}  // namespace gehenna::reach
