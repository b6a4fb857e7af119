#pragma once

#include <cstdint>

namespace gehenna::defs {

/// A way of numbering line and sector specials. A map has one.
enum class Dialect : std::uint8_t {
    Doom,   ///< With the additions from Boom to ID24: a number says both what happens and what sets it off.
    Hexen,  ///< With ZDoom's additions: action specials, which take five arguments. Flags say what sets them off.
};

/// The engine that introduced a feature.
enum class Origin : std::uint8_t { Doom, Boom, Mbf, Mbf21, Hexen, Id24, Count };

}  // namespace gehenna::defs
