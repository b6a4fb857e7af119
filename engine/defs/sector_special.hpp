#pragma once

#include <cstdint>
#include <string>

#include "core/fields.hpp"
#include "core/flags.hpp"
#include "defs/dialect.hpp"

namespace gehenna::defs {

enum class SectorFlag : std::uint8_t {
    Secret,
    Friction,  ///< Lets the friction that a line gave it act.
    Pushes,    ///< Likewise for wind, currents and point forces.
    KillsMonsters,
    IgnoresSuit,
    EndsGodMode,
    EndsLevel,   ///< Once its damage leaves the player with 10 health or less.
    NeverKills,  ///< Nothing takes the last of a player's health here, as at the end of Doom's first episode.
    /// A strobe that a line starts here wipes the special, unless it is made of Boom's bits.
    OutlastsStrobe,
};

/// What a floor does to a player on it.
struct SectorDamage {
    std::int16_t amount = 0;
    std::uint8_t interval = 32;  ///< In tics.
    std::uint8_t leak = 0;       ///< The chance in 256 that it gets through a radiation suit.

    GEHENNA_FIELDS(amount, interval, leak)
};

/// MBF21's replacement for a sector's damage.
enum class InstantDeath : std::uint8_t { None, Unprotected, Always, AllAndExit, AllAndSecretExit, Count };

/// What a sector keeps doing. A floor that takes another's special takes all of this. The default does nothing.
struct SectorSpecial {
    Flags<SectorFlag, std::uint16_t> flags;
    SectorDamage damage;
    InstantDeath death = InstantDeath::None;
    Origin origin = Origin::Doom;

    bool is(SectorFlag flag) const { return flags.has(flag); }
    /// Whether standing here ends the level.
    bool is_exit() const { return is(SectorFlag::EndsLevel) || death >= InstantDeath::AllAndExit; }

    GEHENNA_FIELDS(flags, damage, death, origin)
};

/// What a sector starts with the level.
enum class SectorEffect : std::uint8_t {
    None,
    Flicker,
    Glow,
    Fire,
    FastStrobe,
    SlowStrobe,
    FastStrobeInStep,
    SlowStrobeInStep,
    DoorCloses,
    DoorOpens,
};

/// A sector's special number, resolved.
struct SectorType {
    SectorEffect effect = SectorEffect::None;
    SectorSpecial special;
    bool counts_as_secret = false;  ///< In the level's total, even where `special` does not let it be found.
    bool known = true;
};

/// The one place where a sector special's number is looked up.
SectorType resolve_sector_type(Dialect dialect, int number);

/// In plain words: "light glows, hurts by 5, secret".
std::string describe(const SectorType& type);

}  // namespace gehenna::defs
