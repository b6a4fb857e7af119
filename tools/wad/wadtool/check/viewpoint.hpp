#pragma once

#include <optional>

#include "wadtool/map_analysis.hpp"

namespace gehenna::wadtool {

/// A piece of one side of a line, between two heights.
struct WallPiece {
    LineId line = LineId::None;
    bool back = false;
    Fixed bottom, top;
};

/// A spot in a `reached` sector from which a standing player sees the middle of `piece`, if a fan of rays finds one.
std::optional<Vec2> find_viewpoint(const map::Map& map, const SectorMarks& reached, const WallPiece& piece);

}  // namespace gehenna::wadtool
