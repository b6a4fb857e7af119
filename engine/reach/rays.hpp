#pragma once

#include <vector>

#include "map/map.hpp"

namespace gehenna::reach {

/// Follows straight lines across a map.
class RayCaster {
public:
    struct Crossing {
        LineId line{};
        double distance = 0;
    };

    explicit RayCaster(const map::Map& map) : map_(map) {}

    /// The lines met within `range` of `from` along the unit vector `heading`, nearest first, up to the first wall.
    /// A line through `from` itself is not among them. The list lasts until the next call.
    std::span<const Crossing> cast(Spot from, Spot heading, double range);

private:
    const map::Map& map_;
    std::vector<Crossing> crossings_;
};

}  // namespace gehenna::reach
