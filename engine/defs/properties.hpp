#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include "defs/definitions.hpp"

// The numbers that data/ and patches can set, each listed once for reading both and for naming what a patch changed.

namespace gehenna::defs {

/// What a property's number means, and so how it may be written and what it must be checked against.
enum class ValueKind : std::uint8_t {
    Number,
    Switch,
    Length,  ///< 16.16 fixed point.
    Frame,
    Sound,
    Sprite,
    Thing,
    Weapon,
    Weapons,  ///< A `WeaponSet`.
    Ammo,
    AmmoAmount,
    AmmoCategory,  ///< An `AmmoAmount`, as ID24's patches number it.
    Item,
    ItemType,
    Key,
    Power,
    Text,
    Lump,     ///< Text that is a lump's name.
    Tranmap,  ///< A lump's name, kept as its place in `Definitions::tranmaps`.
    Argument,
    ThingBits,
    Mbf21ThingBits,
    Id24ThingBits,
    WeaponBits,
    FrameBits,
};

/// What a property reads as where no number in a patch could say it.
inline constexpr int unset_property = std::numeric_limits<int>::min();

/// How ID24's patches say that there is no thing, weapon, ammunition or item.
inline constexpr int no_number = -1;

template <class Owner>
struct PropertyOf {
    std::string_view patch_name;  ///< Empty if only data/ sets it.
    std::string_view data_name;   ///< Empty if only patches set it.
    ValueKind kind = ValueKind::Number;
    /// Values are as a patch writes them, except that ids stand in place of DeHackEd's numbers.
    int (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, int) = nullptr;
    std::optional<rules::Compatibility> needs;             ///< The level at which a patch's value first changes play.
    void (*set_text)(Owner&, std::string_view) = nullptr;  ///< For text, which has no `get` or `set`.
};

/// For `Thing`, `State`, `WeaponInfo`, `AmmoInfo`, `Pickup`, `Sound` and `MiscValues`.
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
std::span<const PropertyOf<Pickup>> properties();
template <>
std::span<const PropertyOf<Sound>> properties();
template <>
std::span<const PropertyOf<MiscValues>> properties();

/// A property's value as a patch writes it: for an id, its number.
int patch_number(const Definitions& defs, ValueKind kind, int value);

/// What a patch's "Pickup ammo category" stands for, if anything.
std::optional<AmmoAmount> amount_in_category(int category);

/// How data/ spells the enumerators of a kind such as `ValueKind::Key`, in order. Empty for other kinds.
std::span<const std::string_view> enumerator_names(ValueKind kind);

struct FlagName {
    std::string_view data_name, patch_name;
};

/// The flags in a kind of bits, from the lowest bit up. Empty for other kinds.
std::span<const FlagName> flag_names(ValueKind kind);

}  // namespace gehenna::defs
