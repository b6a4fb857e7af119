#pragma once

#include <cmath>

#include "core/geometry.hpp"

// The node builder's geometry, in doubles: they hold every 16.16 coordinate exactly, and a split point far more
// finely than it is stored.

namespace gehenna::map {

struct Point {
    double x = 0, y = 0;

    static Point of(Vec2 position) { return {position.x.to_double(), position.y.to_double()}; }
    Vec2 rounded() const { return {Fixed::wrap(std::lrint(x * Fixed::one)), Fixed::wrap(std::lrint(y * Fixed::one))}; }
    Point toward(Point other, double share) const { return {x + (other.x - x) * share, y + (other.y - y) * share}; }
    double distance_to(Point other) const {
        return std::sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }
};

/// An endless line with a front and a back.
struct Divider {
    /// Points nearer than this are on the line.
    static constexpr double tolerance = 1.0 / 4096;

    Point from, delta;
    Point normal;  ///< A unit vector to the front.

    static Divider through(Point from, Point to) {
        const double length = from.distance_to(to);
        const Point delta{to.x - from.x, to.y - from.y};
        return {from, delta, {delta.y / length, -delta.x / length}};
    }

    /// Positive in front, and exactly zero within the tolerance.
    double offset_of(Point point) const {
        const double offset = (point.x - from.x) * normal.x + (point.y - from.y) * normal.y;
        return std::abs(offset) < tolerance ? 0 : offset;
    }
    /// Grows along the line's direction.
    double progress_of(Point point) const { return (point.y - from.y) * normal.x - (point.x - from.x) * normal.y; }
    bool is_diagonal() const { return delta.x != 0 && delta.y != 0; }
};

}  // namespace gehenna::map
