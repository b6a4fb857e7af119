#pragma once

#include <vector>

#include "map/map.hpp"

namespace gehenna::map {

/// One edge of a subsector, which ends where the next begins.
struct Edge {
    Vec2 from;
    SegId seg = SegId::None;  ///< None where it crosses open floor.
};

/// The closed, clockwise outline of each subsector, beginning with its first seg.
Table<SubsectorId, std::vector<Edge>> subsector_outlines(const Map& map);

}  // namespace gehenna::map
