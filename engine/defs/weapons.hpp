#pragma once

#include <optional>
#include <string>

#include "core/fixed.hpp"
#include "core/flags.hpp"
#include "core/inventory.hpp"
#include "core/name.hpp"
#include "defs/names.hpp"

// What a player carries: weapons, ammunition, and the pickups that give them.

namespace gehenna::defs {

/// In the order of a patch's "MBF21 Bits".
enum class WeaponFlag : std::uint8_t { NoThrust, Silent, NoAutoFire, FleeMelee, SwitchesAway, NeverSwitchedTo };

using WeaponSet = Flags<Weapon>;
static_assert(max_weapons <= 32, "a WeaponSet has a bit for each");

/// The items that ID24's patches and lumps can name, by their numbers there.
enum class ItemType : std::int8_t {
    None = -1,
    MessageOnly,
    BlueCard,
    YellowCard,
    RedCard,
    BlueSkull,
    YellowSkull,
    RedSkull,
    Backpack,
    HealthBonus,
    Stimpack,
    Medikit,
    Soulsphere,
    Megasphere,
    ArmorBonus,
    GreenArmor,
    BlueArmor,
    ComputerMap,
    Visor,
    Berserk,
    Invisibility,
    RadiationSuit,
    Invulnerability,
    Count,
};

/// Who has a weapon, and how it is chosen.
struct WeaponChoice {
    bool owned_at_start = false, raised_at_start = false;
    int slot = -1;             ///< Its number key, or -1.
    int slot_priority = -1;    ///< The key gives the highest first.
    int switch_priority = -1;  ///< A player whose weapon runs dry changes to the highest that can fire.
    /// Whether its key passes it over goes by what the player has. Of these four, the last that the player has decides.
    Weapon barred_by_weapon = Weapon::None, allowed_by_weapon = Weapon::None;
    ItemType barred_by_item = ItemType::None, allowed_by_item = ItemType::None;
};

struct WeaponInfo {
    Ammo ammo = Ammo::None;
    int ammo_per_shot = 1;
    bool ammo_per_shot_patched = false;  ///< Set by MBF21's "Ammo per shot", not by "BFG Cells/Shot".
    Flags<WeaponFlag> flags;
    StateId raise{}, lower{}, ready{}, fire{}, flash{};
    StateId idle{};  ///< The one of its ready frames that plays `idle_sound`.
    SoundId raise_sound{}, idle_sound{};
    Fixed recoil;  ///< With Boom's option.

    bool not_in_shareware = false, doom2_only = false;
    Name icon = "SMUNKN";  ///< A small picture, for a list of weapons.
    WeaponChoice choice;

    /// Figures that Doom's code had written into it, and that a patch reaches only under later rules.
    struct Original {
        Ammo ammo = Ammo::None;
        int ammo_per_shot = 1;   ///< Only "BFG Cells/Shot" changes it.
        int switch_minimum = 1;  ///< The ammunition without which it is not changed to.
        WeaponSet replaces;      ///< A player who holds one of these changes to it on finding its first ammunition.
        WeaponChoice choice;     ///< Holds before ID24.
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
    DroppedBox,
    DroppedBackpack,
    Count
};

/// What one that a monster dropped holds.
AmmoAmount when_dropped(AmmoAmount amount);

/// How much of a type of ammunition is to be had.
struct AmmoSupply {
    int initial = 0;
    int backpack_capacity = 0;
    EnumArray<AmmoAmount, int> amounts;
    EnumArray<Skill, std::optional<Fixed>> skill_factors;  ///< Each in place of that skill's own.

    /// Works out the backpack's capacity and every amount, as Doom does.
    void derive(int clip, int capacity);
};

struct AmmoInfo {
    int capacity = 0;
    AmmoSupply supply;
    AmmoSupply original;  ///< Holds before ID24: it follows only "Per ammo", "Max ammo" and "Initial Bullets".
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
    Token,  ///< It gives nothing, and is taken all the same.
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
    bool doom2_only = false;

    std::string message;         ///< A BEX key; empty for none.
    std::string urgent_message;  ///< Instead, for a player with less health than the pickup gives.
    SoundId sound = SoundId::ItemUp;

    bool gives_anything() const {
        return item != Item::None || health != 0 || key || power || weapon != Weapon::None || ammo != Ammo::None;
    }
};

/// The `item`, `health`, `key` or `power` that an item of that type gives.
Pickup contents_of(ItemType type);

}  // namespace gehenna::defs
