#pragma once

#include "reach/walk.hpp"

namespace gehenna::reach {

/// How a player leaves a ledge, in units a tic.
struct TakeOff {
    double speed = 0;
    int climb = 0;

    /// How far above the ledge the player can be once that far from it. It is negative after a fall.
    int gain_at(double distance) const;
    /// The distance beyond which the player has fallen further than `depth`.
    double range_for(int depth) const;
};

/// Finds the ledges from which a running jump leads to a spot. A jump may bend round corners, as one that slides along
/// a wall does, but is no longer than the straight line.
class JumpFinder {
public:
    JumpFinder(const Floorplan& plan, const Walk& player) : plan_(plan), player_(player) {
        searched_.resize(plan.size());
    }

    /// An area that the player has been in, from which a jump passes `target` in the area `over` at `z` or higher.
    AreaId find_ledge(AreaId over, const Bounds& target, int z, TakeOff take_off);

private:
    const Floorplan& plan_;
    const Walk& player_;
    Table<AreaId, int> searched_;  ///< The number of the last search to get there.
    int searches_ = 0;
    std::vector<AreaId> pending_;
};

}  // namespace gehenna::reach
