#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "defs/definitions.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs {

/// What an interlevel lump puts behind the tally, or behind the name of the next level.
struct Interlevel {
    struct Condition {
        /// The map in question is the one that was left on the tally, and the next one afterwards.
        enum class Test : std::uint8_t { None, MapAbove, MapIs, Visited, NotSecret, SecretVisited, Tally, Entering };

        Test test = Test::None;
        int map = 0;
    };

    struct Frame {
        Name picture;
        int least_tics = 0, most_tics = 0;  ///< 0 for one that stays.
        bool starts_part_way = false;       ///< If it is the first, and only the first time.
    };

    struct Animation {
        int x = 0, y = 0;
        std::vector<Frame> frames;  ///< Never empty.
        std::vector<Condition> conditions;
    };

    struct Layer {
        std::vector<Animation> animations;
        std::vector<Condition> conditions;
    };

    Name music, background;
    std::vector<Layer> layers;
};

/// Nothing, with a warning, if the lump cannot be used.
std::optional<Interlevel> read_interlevel(const Definitions& defs, const wad::Archive& archive, LumpId lump,
                                          Diagnostics& diagnostics);

}  // namespace gehenna::defs
