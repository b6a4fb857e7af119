#pragma once

#include <cstdint>

// What SBARDEF's numbers show and its conditions test. Both come down to reading one figure from the game.

namespace gehenna::defs {

/// Those that are true or false read as 1 or 0. The comments say what the subject is.
enum class Quantity : std::uint8_t {
    Constant,  ///< The value itself.
    Health,
    HealthPercent,
    Armor,
    ArmorPercent,
    Frags,
    Ammo,  ///< These three: an `Ammo`, or `ammo_in_hand`.
    AmmoPercent,
    Capacity,
    Found,  ///< These three: a `Counted`.
    FoundPercent,
    Total,
    PowerSeconds,  ///< These two: a `Power`.
    PowerPercent,
    OwnsWeapon,  ///< These two: the bits of a `WeaponSet`, of which any will do.
    HoldsWeapon,
    OwnsItem,  ///< An `ItemType`.
    FeatureLevel,
    Session,
    GameMode,
    Episode,
    Map,
    Compact,
    Widescreen,
    Automap,         ///< Bits of `AutomapMode`, of which any will do.
    ComponentOn,     ///< A `Component`.
    PictureIsEmpty,  ///< An index into `StatusBars::pictures`.
};

inline constexpr int ammo_in_hand = -1;
enum class Counted : std::uint8_t { Kills, Items, Secrets };
enum class AutomapMode : std::uint8_t { Alone, OverView, Hidden };

/// The parts of a HUD that the engine fills in. `Off` stands for those that it leaves to its own overlays.
enum class Component : std::uint8_t { Off, Message, LevelTitle, Stats, Time, Coordinates, Minimap, Carousel };

struct Reading {
    Quantity quantity = Quantity::Constant;
    int subject = 0;
};

struct BarCondition {
    enum class Test : std::uint8_t { Equal, Unequal, AtLeast, Below };

    Reading reading;
    Test test = Test::Equal;
    int value = 0;
};

}  // namespace gehenna::defs
