#pragma once

#include <cmath>
#include <numbers>

#include "core/geometry.hpp"

namespace gehenna {

/// A point in doubles, for geometry outside play. They hold every 16.16 coordinate exactly, and cannot overflow.
struct Spot {
    double x = 0, y = 0;
};

constexpr Spot operator+(Spot a, Spot b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Spot operator-(Spot a, Spot b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Spot operator*(Spot a, double scale) {
    return {a.x * scale, a.y * scale};
}
constexpr double dot(Spot a, Spot b) {
    return a.x * b.x + a.y * b.y;
}
/// Positive if `b` points to the left of `a`.
constexpr double cross(Spot a, Spot b) {
    return a.x * b.y - a.y * b.x;
}

constexpr Spot spot_of(Vec2 point) {
    return {point.x.to_double(), point.y.to_double()};
}
/// To the nearest.
inline Vec2 vec2_of(Spot spot) {
    return {Fixed::nearest(spot.x), Fixed::nearest(spot.y)};
}

inline double length(Spot spot) {
    return std::sqrt(dot(spot, spot));
}

/// `share` of the way from one to the other.
constexpr Spot toward(Spot from, Spot to, double share) {
    return from + (to - from) * share;
}

constexpr double radians_of(Angle angle) {
    return angle.to_degrees() * std::numbers::pi / 180;
}
/// Anticlockwise about the origin.
inline Spot turned(Spot spot, double radians) {
    const double sine = std::sin(radians), cosine = std::cos(radians);
    return {spot.x * cosine - spot.y * sine, spot.x * sine + spot.y * cosine};
}

/// The unit vector at that angle.
inline Spot heading_at(double radians) {
    return turned({1, 0}, radians);
}

}  // namespace gehenna
