#include "reach/jumps.hpp"

#include <algorithm>
#include <cmath>

namespace gehenna::reach {

// Gravity takes one unit a tic off the climb. The move that leaves the ledge and the next are both made at its height.
int TakeOff::gain_at(double distance) const {
    const int moves = std::max(static_cast<int>(std::ceil(distance / speed)), climb);
    return climb * moves - std::max(moves * (moves - 1) / 2 - (climb == 0 ? 1 : 0), 0);
}

double TakeOff::range_for(int depth) const {
    const double half = climb + 0.5;
    return speed * (half + std::sqrt(std::max(half * half + 2.0 * (depth + 1), 0.0)));
}

AreaId JumpFinder::find_ledge(AreaId over, const Bounds& target, int z, TakeOff take_off) {
    if (player_.highest() + take_off.gain_at(0) < z) return AreaId::None;
    const double range = take_off.range_for(player_.highest() - z);
    searched_[over] = ++searches_;
    for (pending_ = {over}; !pending_.empty();) {
        const AreaId here = pending_.back();
        pending_.pop_back();
        const int top = player_.room(here).ceiling - player_.body_height();
        if (top < z) continue;
        const std::span<const Link> links = plan_.links(here);
        auto link = std::partition_point(links.begin(), links.end(), [&](const Link& one) {
            return one.bounds.bottom + Border::longest < target.bottom - range;
        });
        for (; link != links.end() && link->bounds.bottom <= target.top + range; ++link) {
            const AreaId ledge = link->to;
            if (!player_.has(ledge)) continue;
            const bool may_be_high_enough = player_.z(ledge) + take_off.gain_at(0) >= z;
            if (!may_be_high_enough && searched_[ledge] == searches_) continue;
            const double distance = distance_between(link->bounds, target);
            if (distance > range || (may_be_high_enough && player_.room(ledge).floor.low > top)) continue;
            if (may_be_high_enough && std::min(player_.z(ledge), top) + take_off.gain_at(distance) >= z) return ledge;
            if (std::exchange(searched_[ledge], searches_) != searches_) pending_.push_back(ledge);
        }
    }
    return AreaId::None;
}

}  // namespace gehenna::reach
