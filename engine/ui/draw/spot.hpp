#pragma once

#include <cmath>
#include <numbers>

#include "core/geometry.hpp"

namespace gehenna::ui {

/// A point that need not lie on a pixel, and cannot overflow as a fixed-point one would across a large map.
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
inline Vec2 vec2_of(Spot spot) {
    return {Fixed::wrap(std::llround(spot.x * Fixed::one)), Fixed::wrap(std::llround(spot.y * Fixed::one))};
}

constexpr double radians_of(Angle angle) {
    return angle.to_degrees() * std::numbers::pi / 180;
}
/// Anticlockwise about the origin.
inline Spot turned(Spot spot, double radians) {
    const double sine = std::sin(radians), cosine = std::cos(radians);
    return {spot.x * cosine - spot.y * sine, spot.x * sine + spot.y * cosine};
}

}  // namespace gehenna::ui
