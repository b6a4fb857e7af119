#pragma once

#include <cstdint>

#include "core/flags.hpp"

namespace gehenna::defs {

/// The bits of a linedef in Doom's format, and then the flags that only UDMF and Hexen's format have.
enum class LineFlag : std::uint8_t {
    Blocking,
    BlocksMonsters,
    TwoSided,
    UpperUnpegged,
    LowerUnpegged,
    Secret,
    BlocksSound,
    NeverMapped,
    Mapped,
    PassesUse,
    Reserved = 11,
    BlocksLandMonsters,
    BlocksPlayers,

    BlocksFloaters = 16,
    BlocksMissiles,
    BlocksHitscan,
    BlocksUse,
    BlocksSight,
    BlocksEverything,
    Railing,           ///< Blocks the lowest 32 units.
    SolidMiddle,       ///< Things can stand on its middle texture.
    ImpassableMiddle,  ///< That texture blocks only what an impassable line would.
    Revealed,          ///< On the automap from the start, as the computer map shows it.
};

using LineFlags = Flags<LineFlag>;

}  // namespace gehenna::defs
