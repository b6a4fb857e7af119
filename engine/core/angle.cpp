#include "core/angle.hpp"

#include "core/series.hpp"

// The compiler computes the tables from series, so no maths library can change play.

namespace gehenna {
namespace {

/// The original's tables were made with this slightly wrong value, and with single-precision arguments.
constexpr double full_turn = 2 * 3.141592657;

constexpr double single(double value) {
    return static_cast<float>(value);
}

constexpr double middle_of_step(int step) {
    return single((step + 0.5) * full_turn / Angle::steps);
}
constexpr Fixed truncated(double value) {
    return {static_cast<std::int32_t>(value * Fixed::one)};
}

template <class T, int Size>
constexpr std::array<T, Size> tabulate(auto entry) {
    std::array<T, Size> table;
    for (int i = 0; i < Size; ++i) table[i] = entry(i);
    return table;
}

}  // namespace

constexpr std::array<Fixed, 10240> sine_table =
    tabulate<Fixed, 10240>([](int i) { return truncated(alternating_series(middle_of_step(i), 1)); });

constexpr std::array<Fixed, 4096> tangent_table = tabulate<Fixed, 4096>([](int i) {
    const double x = middle_of_step(i - 2048);
    return truncated(single(alternating_series(x, 1) / alternating_series(x, 0)));
});

constexpr std::array<Angle, 2049> arctangent_table = tabulate<Angle, 2049>([](int i) {
    return Angle{static_cast<std::uint32_t>(single(4294967296.0 * single(arctangent(i / 2048.0) / full_turn)))};
});

}  // namespace gehenna
