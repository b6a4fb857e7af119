#pragma once

#include <cstdint>

#include "core/table.hpp"
#include "core/time.hpp"

// The vocabulary that definitions, play and the screen share. The orders are DeHackEd's and the demo format's.

namespace gehenna {

inline constexpr int max_players = 4;

/// A position among the game's skills, of which these are Doom's own. MAPINFO may replace them, or add more.
enum class Skill : std::uint8_t { Baby, Easy, Medium, Hard, Nightmare, Count };
inline constexpr int max_skills = 32;

/// The numbers are those of a demo's header.
enum class Deathmatch : std::uint8_t {
    Off,
    Classic,   ///< Weapons stay where they are picked up.
    Altdeath,  ///< Weapons and items are taken, and respawn.
    Count,
};

/// A position among the defined weapons, of which these are Doom's own.
enum class Weapon : std::uint8_t {
    Fist,
    Pistol,
    Shotgun,
    Chaingun,
    RocketLauncher,
    PlasmaRifle,
    Bfg,
    Chainsaw,
    SuperShotgun,
    None = 255,
};

/// A position among the defined types of ammunition, of which these are Doom's own.
enum class Ammo : std::uint8_t { Bullets, Shells, Cells, Rockets, None = 255 };

inline constexpr int doom_weapon_count = 9, doom_ammo_count = 4;

/// The number keys that choose weapons: 1 to 9, and then 0. Doom's own weapons are on the first seven.
inline constexpr int weapon_slots = 10;

// A player has room for this many, so that copying one allocates nothing.
inline constexpr int max_weapons = 32, max_ammo_types = 16;
template <class T>
using PerWeapon = EnumArray<Weapon, T, max_weapons>;
template <class T>
using PerAmmo = EnumArray<Ammo, T, max_ammo_types>;

enum class Key : std::uint8_t { BlueCard, YellowCard, RedCard, BlueSkull, YellowSkull, RedSkull, Count };

enum class Power : std::uint8_t { Invulnerability, Berserk, Invisibility, RadiationSuit, ComputerMap, Visor, Count };
/// How long each lasts. Those with 0 last for the level.
inline constexpr EnumArray<Power, int> power_tics{{30_seconds, 0, 60_seconds, 60_seconds, 0, 120_seconds}};

}  // namespace gehenna
