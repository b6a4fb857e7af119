#pragma once

#include <limits>
#include <span>
#include <string_view>

#include "defs/definitions.hpp"

// The numbers that data/ and patches can set, each listed once for reading both and for naming what a patch changed.

namespace gehenna::defs {

/// What a property's number means, and so how it may be written and what it must be checked against.
enum class Kind : std::uint8_t {
    Number,
    Length,  ///< 16.16 fixed point.
    Frame,
    Sound,
    Sprite,
    Thing,
    Ammo,
    Argument,
    ThingBits,
    MoreThingBits,
    WeaponBits,
    FrameBits,
};

/// What a property reads as where no number in a patch could say it.
inline constexpr int unset_property = std::numeric_limits<int>::min();

template <class Owner>
struct PropertyOf {
    std::string_view patch_name;  ///< Empty if only data/ sets it.
    std::string_view data_name;   ///< Empty if only patches set it.
    Kind kind = Kind::Number;
    /// Values are as a patch writes them.
    int (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, int) = nullptr;
    bool from_mbf21 = false;
};

/// For `Thing`, `State`, `WeaponInfo`, `AmmoInfo`, `Sound` and `Tuning`.
template <class Owner>
std::span<const PropertyOf<Owner>> properties();

template <>
std::span<const PropertyOf<Thing>> properties();
template <>
std::span<const PropertyOf<State>> properties();
template <>
std::span<const PropertyOf<WeaponInfo>> properties();
template <>
std::span<const PropertyOf<AmmoInfo>> properties();
template <>
std::span<const PropertyOf<Sound>> properties();
template <>
std::span<const PropertyOf<Tuning>> properties();

struct FlagName {
    std::string_view data_name, patch_name;
};

/// The flags in a kind of bits, from the lowest bit up. Empty for other kinds.
std::span<const FlagName> flag_names(Kind kind);

}  // namespace gehenna::defs
