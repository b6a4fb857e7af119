#pragma once

#include <optional>
#include <string>

#include "core/fixed.hpp"
#include "core/flags.hpp"
#include "core/inventory.hpp"
#include "defs/names.hpp"

// What a player carries: weapons, ammunition, and the pickups that give them.

namespace gehenna::defs {

/// In the order of a patch's "MBF21 Bits".
enum class WeaponFlag : std::uint8_t { NoThrust, Silent, NoAutoFire, FleeMelee, SwitchesAway, NeverSwitchedTo };

using WeaponSet = Flags<Weapon>;
static_assert(max_weapons <= 32, "a WeaponSet has a bit for each");

struct WeaponInfo {
    Ammo ammo = Ammo::None;
    int ammo_per_shot = 1;
    bool ammo_per_shot_patched = false;  ///< Set by MBF21's "Ammo per shot", not by "BFG Cells/Shot".
    Flags<WeaponFlag> flags;
    StateId raise{}, lower{}, ready{}, fire{}, flash{};
    StateId idle{};  ///< The one of its ready frames that plays `idle_sound`.
    SoundId raise_sound{}, idle_sound{};
    Fixed recoil;  ///< With Boom's option.

    bool owned_at_start = false, raised_at_start = false;
    bool not_in_shareware = false, doom2_only = false;

    int slot = 0;             ///< Its number key.
    int slot_priority = 0;    ///< The key gives the highest first.
    int switch_priority = 0;  ///< A player whose weapon runs dry changes to the highest that can fire.
    /// Its key passes it over once the player owns `replaced_by`, unless the player also has `kept_with`.
    Weapon replaced_by = Weapon::None;
    std::optional<Power> kept_with;

    /// Figures that Doom's code had written into it, and that a patch to the weapon therefore does not reach.
    struct Original {
        Ammo ammo = Ammo::None;
        int ammo_per_shot = 1;   ///< Only "BFG Cells/Shot" changes it.
        int switch_minimum = 1;  ///< The ammunition without which it is not changed to.
        WeaponSet replaces;      ///< A player who holds one of these changes to it on finding its first ammunition.
    } original;
};

/// The number by which patches say that a weapon needs no ammunition.
inline constexpr int no_ammo_number = 5;

/// What ammunition comes in.
enum class AmmoAmount : std::uint8_t {
    Clip,
    DroppedClip,
    Box,
    Backpack,
    Weapon,
    DroppedWeapon,
    DeathmatchWeapon,
    Count
};

struct AmmoInfo {
    int initial = 0;
    int capacity = 0;
    EnumArray<AmmoAmount, int> amounts;
    SpriteId icon = SpriteId::Invisible;
};

/// The items whose figures are in a patch's "Misc" block, or that have none.
enum class Item : std::uint8_t {
    None,
    HealthBonus,
    Soulsphere,
    Megasphere,
    ArmorBonus,
    GreenArmor,
    BlueArmor,
    Backpack,
    BetaBonus,  ///< It only counts toward the item score.
};

/// What touching an item gives and says. The item is taken if any part is of use.
struct Pickup {
    SpriteId sprite{};  ///< As in Doom, an item is known by the sprite that it shows.
    Item item = Item::None;
    int health = 0;
    std::optional<Key> key;
    std::optional<Power> power;
    Weapon weapon = Weapon::None;  ///< With its own ammunition.
    Ammo ammo = Ammo::None;
    AmmoAmount amount = AmmoAmount::Clip;
    bool less_when_dropped = false;  ///< One that a monster dropped gives the dropped amount, and never stays.

    std::string message;         ///< A BEX key; empty for none.
    std::string urgent_message;  ///< Instead, for a player with less health than the pickup gives.
    SoundId sound = SoundId::ItemUp;
};

}  // namespace gehenna::defs
