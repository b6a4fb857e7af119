#pragma once

#include "sim/level.hpp"

// Which side of a line something is on. Each test truncates in its own way, and play depends on which is used. In
// maps with action specials, none of them truncates.

namespace gehenna::sim {

/// For a map's lines, whose extent is taken in whole units.
inline bool behind_line(const Level& level, Vec2 point, const Ray& line) {
    const auto [from, delta] = line;
    if (!delta.x) return point.x <= from.x ? delta.y.raw > 0 : delta.y.raw < 0;
    if (!delta.y) return point.y <= from.y ? delta.x.raw < 0 : delta.x.raw > 0;
    const Vec2 offset = point - from;
    if (level.has_action_specials()) return is_exactly_behind(offset, delta);
    return offset.y * (delta.x >> 16) >= (delta.y >> 16) * offset.x;
}

/// For traced rays, which keep eight bits of fraction.
inline bool behind_ray(const Level& level, Vec2 point, const Ray& ray) {
    const auto [from, delta] = ray;
    if (!delta.x || !delta.y) return behind_line(level, point, ray);
    const Vec2 offset = point - from;
    if ((delta.y.raw ^ delta.x.raw ^ offset.x.raw ^ offset.y.raw) < 0) return (delta.y.raw ^ offset.x.raw) < 0;
    if (level.has_action_specials()) return is_exactly_behind(offset, delta);
    return (offset.y >> 8) * (delta.x >> 8) >= (delta.y >> 8) * (offset.x >> 8);
}

/// Whether `line` passes through `box`.
inline bool crosses(const Level& level, const map::Line& line, const Box& box) {
    if (!box.overlaps(line.box)) return false;
    const Vec2 delta = line.ray.delta;
    // Overlapping its bounds is already straddling a level or upright line.
    if (!delta.x || !delta.y) return true;
    const bool rises = (delta.x.raw ^ delta.y.raw) >= 0;
    return behind_line(level, {rises ? box.left : box.right, box.top}, line.ray) !=
           behind_line(level, {rises ? box.right : box.left, box.bottom}, line.ray);
}

/// How far along `ray` it meets `line`: 0 at its start, 1 at its end, and 0 if they are parallel.
inline Fixed intercept(const Ray& ray, const Ray& line, bool precise) {
    const Vec2 gap = line.from - ray.from;
    if (precise) {
        const auto cross = [&](Vec2 a) {
            return std::int64_t{a.x.raw} * line.delta.y.raw - std::int64_t{a.y.raw} * line.delta.x.raw;
        };
        const std::int64_t divisor = cross(ray.delta) >> Fixed::fraction_bits;
        return divisor == 0 ? Fixed{} : Fixed::wrap(cross(gap) / divisor);
    }
    const Fixed divisor = (line.delta.y >> 8) * ray.delta.x - (line.delta.x >> 8) * ray.delta.y;
    return divisor ? ((gap.x >> 8) * line.delta.y + (-gap.y >> 8) * line.delta.x) / divisor : Fixed{};
}

/// Measures the gap through `line` into the level's scratch.
inline const Opening& measure_opening(Level& level, const map::Line& line) {
    Opening& opening = level.carried.opening;
    if (line.back == SectorId::None) {
        opening.range = {};
        return opening;
    }
    opening.top = std::min(level.ceiling(line.front), level.ceiling(line.back));
    opening.bottom = std::max(level.floor(line.front), level.floor(line.back));
    opening.lower_floor = std::min(level.floor(line.front), level.floor(line.back));
    opening.range = opening.top - opening.bottom;
    return opening;
}

/// The larger of a line's two extents, and its share of the line's length.
struct Slant {
    Fixed run, cosine;
};

inline Slant slant_of(const Ray& line) {
    const Fixed run = std::max(abs(line.delta.x), abs(line.delta.y));
    const Fixed rise = std::min(abs(line.delta.x), abs(line.delta.y));
    return {run, cos(arctangent_table[std::clamp((rise / run).raw >> 5, 0, 2048)])};
}

}  // namespace gehenna::sim
