#pragma once

#include <cstdint>
#include <initializer_list>

namespace gehenna {

/// A set of enumerators, each of which is a bit's position.
template <class Flag, class Bits = std::uint32_t>
struct Flags {
    Bits bits = 0;

    constexpr Flags() = default;
    constexpr Flags(Flag flag) : bits(static_cast<Bits>(Bits{1} << static_cast<int>(flag))) {}
    constexpr Flags(std::initializer_list<Flag> flags) {
        for (const Flag flag : flags) add(flag);
    }
    static constexpr Flags from_bits(Bits bits) {
        Flags flags;
        flags.bits = bits;
        return flags;
    }

    /// Whether any of `flags` is present.
    constexpr bool has(Flags flags) const { return (bits & flags.bits) != 0; }
    constexpr bool has_all(Flags flags) const { return (bits & flags.bits) == flags.bits; }
    constexpr bool empty() const { return bits == 0; }

    constexpr Flags with(Flags flags) const { return from_bits(bits | flags.bits); }
    constexpr Flags without(Flags flags) const { return from_bits(bits & static_cast<Bits>(~flags.bits)); }

    constexpr void add(Flags flags) { bits |= flags.bits; }
    constexpr void remove(Flags flags) { bits &= static_cast<Bits>(~flags.bits); }
    constexpr void set(Flags flags, bool present) { present ? add(flags) : remove(flags); }

    constexpr bool operator==(const Flags&) const = default;
};

}  // namespace gehenna
