#pragma once

#include <vector>

#include "reach/map_analysis.hpp"

namespace gehenna::reach {

/// What a special does to one floor or ceiling.
struct Move {
    SectorId sector{};
    defs::Surface surface{};
    defs::Direction direction{};
    defs::Goal goal{};
    int offset = 0;
    SectorId model = SectorId::None;  ///< Whose floor `TriggerFloor` stands for.
    bool returns = false;             ///< By itself, to where it was.
    bool cycles = false;              ///< It goes there and back for ever.
    bool crushes = false;
};

/// `line` is None for a special that no line has.
std::vector<Move> moves_of(const MapAnalysis& analysis, const defs::LineSpecial& special, LineId line);

}  // namespace gehenna::reach
