#pragma once

#include <cmath>

#include "core/spot.hpp"

namespace gehenna::map {

/// An endless line with a front and a back.
struct Divider {
    /// Points nearer than this are on the line.
    static constexpr double tolerance = 1.0 / 4096;

    Spot from, delta;
    Spot normal;  ///< A unit vector to the front.

    static Divider through(Spot from, Spot to) {
        const Spot delta = to - from;
        return {from, delta, {delta.y / length(delta), -delta.x / length(delta)}};
    }

    static Divider along(const Ray& ray) { return through(spot_of(ray.from), spot_of(ray.to())); }

    /// Positive in front, and exactly zero within the tolerance.
    double offset_of(Spot point) const {
        const double offset = (point.x - from.x) * normal.x + (point.y - from.y) * normal.y;
        return std::abs(offset) < tolerance ? 0 : offset;
    }
    /// Grows along the line's direction.
    double progress_of(Spot point) const { return (point.y - from.y) * normal.x - (point.x - from.x) * normal.y; }
    bool is_diagonal() const { return delta.x != 0 && delta.y != 0; }
};

}  // namespace gehenna::map
