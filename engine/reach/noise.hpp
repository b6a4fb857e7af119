#pragma once

#include "reach/heights.hpp"

namespace gehenna::reach {

/// How a sector is joined to those where a noise is made, from the best to the worst.
enum class Hearing : std::uint8_t {
    Clear,
    Muffled,  ///< By one line that blocks sound. Monsters still hear.
    Blocked,  ///< By two or more. There is still an opening all the way.
    Sealed,
};

Table<SectorId, Hearing> spread_noise(const map::Map& map, const Heights& heights, const SectorMarks& sources);

}  // namespace gehenna::reach
