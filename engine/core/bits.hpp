#pragma once

#include <bit>
#include <cstdint>

namespace gehenna {

/// The positions of the set bits, rising, for a range-based for.
struct EachBit {
    std::uint64_t left;

    constexpr int operator*() const { return std::countr_zero(left); }
    constexpr void operator++() { left &= left - 1; }
    constexpr bool operator==(const EachBit&) const = default;
    constexpr EachBit begin() const { return *this; }
    constexpr EachBit end() const { return {0}; }
};

}  // namespace gehenna
