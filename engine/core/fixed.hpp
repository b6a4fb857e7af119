#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>

namespace gehenna {

/// A 16.16 fixed-point number. Sums and products wrap, as they did on DOS.
struct Fixed {
    std::int32_t raw = 0;

    static constexpr int fraction_bits = 16;
    static constexpr std::int32_t one = 1 << fraction_bits;

    static constexpr Fixed from_int(int whole) { return {whole << fraction_bits}; }
    static constexpr Fixed wrap(std::int64_t raw) { return {static_cast<std::int32_t>(raw)}; }
    static Fixed nearest(double units) { return wrap(std::llrint(units * one)); }
    static constexpr Fixed min() { return {std::numeric_limits<std::int32_t>::min()}; }
    static constexpr Fixed max() { return {std::numeric_limits<std::int32_t>::max()}; }

    /// Rounds toward minus infinity.
    constexpr int to_int() const { return raw >> fraction_bits; }
    constexpr double to_double() const { return raw / double{one}; }

    constexpr explicit operator bool() const { return raw != 0; }
    constexpr auto operator<=>(const Fixed&) const = default;
};

constexpr Fixed operator""_units(unsigned long long whole) {
    return Fixed::from_int(static_cast<int>(whole));
}

constexpr Fixed operator+(Fixed a, Fixed b) {
    return Fixed::wrap(std::int64_t{a.raw} + b.raw);
}
constexpr Fixed operator-(Fixed a, Fixed b) {
    return Fixed::wrap(std::int64_t{a.raw} - b.raw);
}
constexpr Fixed operator-(Fixed a) {
    return Fixed{} - a;
}
constexpr Fixed operator*(Fixed a, Fixed b) {
    return Fixed::wrap(std::int64_t{a.raw} * b.raw >> Fixed::fraction_bits);
}
constexpr Fixed operator*(Fixed a, int b) {
    return Fixed::wrap(std::int64_t{a.raw} * b);
}
constexpr Fixed operator*(int a, Fixed b) {
    return b * a;
}
/// Rounds toward zero, where a shift rounds down: play tells them apart.
constexpr Fixed operator/(Fixed a, int b) {
    return b == -1 ? -a : Fixed{a.raw / b};
}
constexpr Fixed operator>>(Fixed a, int bits) {
    return {a.raw >> bits};
}
constexpr Fixed operator<<(Fixed a, int bits) {
    return {a.raw << bits};
}
constexpr Fixed& operator+=(Fixed& a, Fixed b) {
    return a = a + b;
}
constexpr Fixed& operator-=(Fixed& a, Fixed b) {
    return a = a - b;
}

constexpr Fixed abs(Fixed a) {
    return a.raw < 0 ? -a : a;
}

/// Saturates once the quotient reaches 2^14, and so also for a zero divisor.
constexpr Fixed operator/(Fixed a, Fixed b) {
    if ((abs(a) >> 14) >= abs(b) || !b) return (a.raw ^ b.raw) < 0 ? Fixed::min() : Fixed::max();
    return Fixed::wrap((std::int64_t{a.raw} << Fixed::fraction_bits) / b.raw);
}

}  // namespace gehenna
