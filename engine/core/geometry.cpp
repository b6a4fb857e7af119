#include "core/geometry.hpp"

namespace gehenna {
namespace {

/// The angle of a slope up to 1. A run under 1/128 of a unit counts as a slope of 1.
Angle octant_angle(Fixed rise, Fixed run) {
    const auto over = static_cast<std::uint32_t>(rise.raw) << 3;
    const auto under = static_cast<std::uint32_t>(run.raw) >> 8;
    return under < 2 ? arctangent_table.back() : arctangent_table[std::min(over / under, 2048U)];
}

}  // namespace

Angle angle_of(Vec2 delta) {
    if (!delta) return {};
    const bool west = delta.x.raw < 0;
    const bool south = delta.y.raw < 0;
    const Fixed x = abs(delta.x);
    const Fixed y = abs(delta.y);
    // Three of the mirrored octants end one unit short.
    constexpr Angle least{1};
    if (x > y) {
        const Angle turn = octant_angle(y, x);
        if (west) return south ? 180_degrees + turn : 180_degrees - least - turn;
        return south ? -turn : turn;
    }
    const Angle turn = octant_angle(x, y);
    if (south) return west ? 270_degrees - least - turn : 270_degrees + turn;
    return west ? 90_degrees + turn : 90_degrees - least - turn;
}

}  // namespace gehenna
