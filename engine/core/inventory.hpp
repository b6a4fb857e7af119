#pragma once

#include <cstdint>

// The vocabulary that definitions, play and the screen share. The orders are DeHackEd's and the demo format's.

namespace gehenna {

inline constexpr int max_players = 4;

enum class Skill : std::uint8_t { Baby, Easy, Medium, Hard, Nightmare, Count };

/// The numbers are those of a demo's header.
enum class Deathmatch : std::uint8_t {
    Off,
    Classic,   ///< Weapons stay where they are picked up.
    Altdeath,  ///< Weapons and items are taken, and respawn.
};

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
    Count,
    None,
};

enum class Ammo : std::uint8_t { Bullets, Shells, Cells, Rockets, Count, None };

enum class Key : std::uint8_t { BlueCard, YellowCard, RedCard, BlueSkull, YellowSkull, RedSkull, Count };

enum class Power : std::uint8_t { Invulnerability, Berserk, Invisibility, RadiationSuit, ComputerMap, Visor, Count };

}  // namespace gehenna
