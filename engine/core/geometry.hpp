#pragma once

#include <algorithm>

#include "core/angle.hpp"
#include "core/fields.hpp"
#include "core/fixed.hpp"

namespace gehenna {

/// A point or a displacement on the map. North is +y.
struct Vec2 {
    Fixed x, y;

    constexpr explicit operator bool() const { return (x.raw | y.raw) != 0; }
    constexpr bool operator==(const Vec2&) const = default;
    GEHENNA_FIELDS(x, y)
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, Fixed scale) {
    return {a.x * scale, a.y * scale};
}
constexpr Vec2 operator*(Vec2 a, int scale) {
    return {a.x * scale, a.y * scale};
}
constexpr Vec2 operator/(Vec2 a, int divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr Vec2 operator>>(Vec2 a, int bits) {
    return {a.x >> bits, a.y >> bits};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}

/// The unit vector along `angle`.
inline Vec2 direction(Angle angle) {
    return {cos(angle), sin(angle)};
}

/// `vector` turned anticlockwise.
inline Vec2 rotated(Vec2 vector, Angle angle) {
    return {vector.x * cos(angle) - vector.y * sin(angle), vector.x * sin(angle) + vector.y * cos(angle)};
}

/// The angle of `delta`, to the precision of the arctangent table.
Angle angle_of(Vec2 delta);

/// The length of `delta`, overestimated by up to 12%.
constexpr Fixed rough_length(Vec2 delta) {
    const Fixed x = abs(delta.x);
    const Fixed y = abs(delta.y);
    return x + y - (std::min(x, y) >> 1);
}

/// A directed line through `from`. Its front is on its right.
struct Ray {
    Vec2 from, delta;

    constexpr Vec2 to() const { return from + delta; }
    GEHENNA_FIELDS(from, delta)
};

/// Whether a point `offset` from a line's start is on its left or on the line, with no rounding.
constexpr bool is_exactly_behind(Vec2 offset, Vec2 delta) {
    return std::int64_t{offset.y.raw} * delta.x.raw >= std::int64_t{offset.x.raw} * delta.y.raw;
}

/// Whether `point` is behind a partition of the BSP: with the original's truncation, unless `precise`.
constexpr bool behind_partition(Vec2 point, const Ray& partition, bool precise = false) {
    const auto [from, delta] = partition;
    if (!delta.x) return point.x <= from.x ? delta.y.raw > 0 : delta.y.raw < 0;
    if (!delta.y) return point.y <= from.y ? delta.x.raw < 0 : delta.x.raw > 0;
    const Vec2 offset = point - from;
    if ((delta.y.raw ^ delta.x.raw ^ offset.x.raw ^ offset.y.raw) < 0) return (delta.y.raw ^ offset.x.raw) < 0;
    if (precise) return is_exactly_behind(offset, delta);
    return offset.y * (delta.x >> 16) >= (delta.y >> 16) * offset.x;
}

struct Box {
    Fixed left, right, bottom, top;

    /// Inside out, so that it adds nothing to what encloses it.
    static constexpr Box none() { return {Fixed::max(), Fixed::min(), Fixed::max(), Fixed::min()}; }
    static constexpr Box around(Vec2 centre, Fixed radius) {
        return {centre.x - radius, centre.x + radius, centre.y - radius, centre.y + radius};
    }
    static constexpr Box between(Vec2 a, Vec2 b) {
        return {std::min(a.x, b.x), std::max(a.x, b.x), std::min(a.y, b.y), std::max(a.y, b.y)};
    }

    constexpr bool operator==(const Box&) const = default;

    /// Boxes that only touch do not overlap.
    constexpr bool overlaps(const Box& other) const {
        return right > other.left && left < other.right && top > other.bottom && bottom < other.top;
    }
    constexpr bool touches(const Box& other) const {
        return right >= other.left && left <= other.right && top >= other.bottom && bottom <= other.top;
    }
    GEHENNA_FIELDS(left, right, bottom, top)
};

constexpr Box enclosing(const Box& a, const Box& b) {
    return {std::min(a.left, b.left), std::max(a.right, b.right), std::min(a.bottom, b.bottom), std::max(a.top, b.top)};
}

constexpr Vec2 centre_of(const Box& box) {
    return {box.left / 2 + box.right / 2, box.bottom / 2 + box.top / 2};
}

}  // namespace gehenna
