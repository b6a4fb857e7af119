#include <doctest/doctest.h>

#include "core/geometry.hpp"

namespace gehenna {
namespace {

template <class Entries>
std::uint32_t checksum(const Entries& table) {
    std::uint32_t sum = 0;
    for (const auto entry : table) sum = sum * 31 + static_cast<std::uint32_t>(entry.raw);
    return sum;
}

TEST_CASE("the trigonometric tables never change") {
    CHECK(checksum(sine_table) == 1041296847U);
    CHECK(checksum(tangent_table) == 3206741600U);
    CHECK(checksum(arctangent_table) == 3848621846U);
}

TEST_CASE("division saturates, and never traps") {
    CHECK(3_units / 2_units == Fixed{98304});
    CHECK(1_units / Fixed{} == Fixed::max());
    CHECK(-20000_units / 1_units == Fixed::min());
    CHECK(Fixed::min() / Fixed{} == Fixed::min());
    CHECK(Fixed::min() / -1 == Fixed::min());
}

TEST_CASE("a shift rounds down and a division toward zero") {
    CHECK((Fixed{-3} >> 1) == Fixed{-2});
    CHECK(Fixed{-3} / 2 == Fixed{-1});
}

TEST_CASE("north and west fall one unit short") {
    CHECK(angle_of({1_units, {}}) == 0_degrees);
    CHECK(angle_of({{}, 1_units}) == 90_degrees - Angle{1});
    CHECK(angle_of({-1_units, {}}) == 180_degrees - Angle{1});
    CHECK(angle_of({{}, -1_units}) == 270_degrees);
}

TEST_CASE("the front of a partition is on its right") {
    const Ray north_east{{}, {64_units, 64_units}};
    CHECK_FALSE(behind_partition({10_units, 2_units}, north_east));
    CHECK(behind_partition({2_units, 10_units}, north_east));
}

}  // namespace
}  // namespace gehenna
