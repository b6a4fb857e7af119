#pragma once

#include <array>
#include <cstdint>

#include "core/fixed.hpp"

namespace gehenna {

/// A direction as a share of 2^32, anticlockwise from east.
struct Angle {
    std::uint32_t raw = 0;

    static constexpr int steps = 8192;  ///< Entries in one turn of the tables.
    static constexpr int step_shift = 19;

    static constexpr Angle wrap(std::int64_t raw) { return {static_cast<std::uint32_t>(raw)}; }
    /// Any number of turns, either way.
    static Angle from_degrees(double degrees) { return wrap(std::llrint(std::fmod(degrees, 360) / 360 * 0x1p32)); }
    static constexpr Angle from_step(int step) { return wrap(std::int64_t{step} << step_shift); }
    static constexpr Angle from_256ths(std::int64_t count) { return wrap(count << 24); }

    constexpr int step() const { return static_cast<int>(raw >> step_shift); }
    /// As a turn: negative is clockwise.
    constexpr std::int32_t to_signed() const { return static_cast<std::int32_t>(raw); }
    constexpr double to_degrees() const { return raw * (360.0 / 4294967296.0); }

    constexpr auto operator<=>(const Angle&) const = default;
};

constexpr Angle operator""_degrees(unsigned long long degrees) {
    return {static_cast<std::uint32_t>((degrees << 32) / 360)};
}

constexpr Angle operator+(Angle a, Angle b) {
    return {a.raw + b.raw};
}
constexpr Angle operator-(Angle a, Angle b) {
    return {a.raw - b.raw};
}
constexpr Angle operator-(Angle a) {
    return {0 - a.raw};
}
constexpr Angle operator*(Angle a, int b) {
    return {a.raw * static_cast<std::uint32_t>(b)};
}
/// That share of a turn, the short way round.
constexpr Angle operator*(Angle turn, Fixed share) {
    return Angle::wrap((Fixed{turn.to_signed()} * share).raw);
}
constexpr Angle operator/(Angle a, int b) {
    return {a.raw / static_cast<std::uint32_t>(b)};
}
constexpr Angle& operator+=(Angle& a, Angle b) {
    return a = a + b;
}
constexpr Angle& operator-=(Angle& a, Angle b) {
    return a = a - b;
}

/// A turn and a quarter, so that cosines read the same table. Each entry is taken at the middle of its step.
extern const std::array<Fixed, Angle::steps * 5 / 4> sine_table;
/// From -90 to 90 degrees.
extern const std::array<Fixed, Angle::steps / 2> tangent_table;
/// For slopes from 0 to 1, in 2048ths.
extern const std::array<Angle, 2049> arctangent_table;

inline Fixed sin(Angle angle) {
    return sine_table[angle.step()];
}
inline Fixed cos(Angle angle) {
    return sine_table[angle.step() + Angle::steps / 4];
}

}  // namespace gehenna
