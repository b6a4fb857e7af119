#pragma once

#include "sim/level.hpp"

// Questions about the sectors around one.

namespace gehenna::sim {

/// The sector on the other side of `line`, or None.
SectorId across(const Level& level, LineId line, SectorId sector);

inline void for_each_neighbour(const Level& level, SectorId sector, auto visit) {
    for (const LineId line : level.map().sectors[sector].lines) {
        if (const SectorId other = across(level, line, sector); other != SectorId::None) visit(other);
    }
}

inline scene::Plane& plane_of(Level& level, SectorId sector, Surface surface) {
    return surface == Surface::Floor ? level.sectors[sector].floor : level.sectors[sector].ceiling;
}
inline Fixed height_of(const Level& level, SectorId sector, Surface surface) {
    return surface == Surface::Floor ? level.floor(sector) : level.ceiling(sector);
}

/// A plane that is about to move.
struct PlaneMove {
    SectorId sector;
    Surface surface;
    Direction direction;
    SectorId trigger = SectorId::None;  ///< In front of the line that started it, if any.
};

Fixed height_of_goal(const Level& level, const PlaneMove& move, defs::Goal goal);
/// The same, moved by `offset` in the way that the goal says.
Fixed height_of_goal(const Level& level, const PlaneMove& move, defs::Goal goal, Fixed offset);

/// The first neighbour whose `surface` is at `height`, or None.
SectorId neighbour_at(const Level& level, SectorId sector, Surface surface, Fixed height);

// Each is `limit` if no neighbour goes beyond that.
int dimmest_around(const Level& level, SectorId sector, int limit);
int brightest_around(const Level& level, SectorId sector, int limit);

}  // namespace gehenna::sim
