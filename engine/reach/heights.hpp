#pragma once

#include <algorithm>
#include <vector>

#include "reach/specials.hpp"

namespace gehenna::reach {

/// In whole units, with both ends.
struct Range {
    int low = 0, high = 0;

    bool operator==(const Range&) const = default;
    void add(Range other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
};

/// All the heights that a sector may have had.
struct SectorHeights {
    Range floor, ceiling;
    bool rises = false;  ///< Its floor can carry a player up.
    bool crushes = false;

    bool operator==(const SectorHeights&) const = default;
    Range& operator[](defs::Surface surface) { return surface == defs::Surface::Floor ? floor : ceiling; }
    Range operator[](defs::Surface surface) const { return surface == defs::Surface::Floor ? floor : ceiling; }
};

/// What the specials that have been set off can do to the sectors, in any order and at any time. A range only grows.
class Heights {
public:
    Heights(const map::Map& map, const Specials& specials);

    const SectorHeights& operator[](SectorId id) const { return now_[id]; }
    /// The heights between which a two-sided line is open at its widest. It is shut unless `low < high`.
    Range opening(const map::Line& line) const;
    bool is_open(const map::Line& line) const;
    /// Where each of a special's moves would end.
    std::vector<Range> ends_of(const std::vector<Move>& moves) const;

    bool has(SpecialId id) const { return active_[id] != 0; }
    /// Returns the sectors whose ranges grew.
    std::vector<SectorId> add(SpecialId id);
    /// Makes the special the last that has happened to its sectors: they are where it leaves them, and what moved
    /// them before no longer counts.
    void finish(SpecialId id);

private:
    Range goal_of(const Move& move, const SectorHeights& own) const;
    Range next_around(const Move& move, Range own, bool repeats) const;
    void for_each_neighbour(SectorId id, auto visit) const;
    SectorHeights with_moves(SectorId id) const;

    const map::Map* map_;
    const Specials* specials_;
    Table<SectorId, SectorHeights> start_, now_;
    Table<SpecialId, char> active_;
};

}  // namespace gehenna::reach
