#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/fields.hpp"
#include "core/flags.hpp"
#include "core/geometry.hpp"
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
    Hazard,        ///< Its damage builds up, and hurts only later, as in Strife.
    Wind,          ///< Its push acts on players in the air too, but only while they move.
    CurrentByTag,  ///< The sector's tag gives a push's direction and strength, as in Strife.
};
using SectorFlags = Flags<SectorFlag, std::uint16_t>;

/// What stays with a sector, whatever becomes of its special.
enum class SectorOption : std::uint8_t {
    Silent,
    NoAttack,  ///< Monsters in it do not attack.
    Hidden,    ///< From an automap that shows flats.
};
using SectorOptions = Flags<SectorOption, std::uint8_t>;

/// What a floor does to a player on it.
struct SectorDamage {
    std::int16_t amount = 0;     ///< A negative one heals.
    std::uint8_t interval = 32;  ///< In tics.
    std::uint8_t leak = 0;       ///< The chance in 256 that it gets through a radiation suit.

    /// Each wraps as it does in dsda-doom.
    static constexpr SectorDamage of(int amount, int interval, int leak) {
        return {static_cast<std::int16_t>(amount), static_cast<std::uint8_t>(interval),
                static_cast<std::uint8_t>(leak)};
    }

    GEHENNA_FIELDS(amount, interval, leak)
};

/// None, and then Doom's three kinds of floor that hurt.
inline constexpr std::array<SectorDamage, 4> damage_by_severity{
    {{}, {.amount = 5}, {.amount = 10}, {.amount = 20, .leak = 5}}};

/// MBF21's replacement for a sector's damage.
enum class InstantDeath : std::uint8_t { None, Unprotected, Always, AllAndExit, AllAndSecretExit, Count };

/// Hexen's stairs and light sequences follow neighbours that are marked as odd and even by turns.
enum class SectorMarker : std::uint8_t { None, OddStair, EvenStair, SequenceStart, OddLight, EvenLight, Count };

/// What a sector keeps doing. A floor that takes another's special takes all of this. The default does nothing.
struct SectorSpecial {
    SectorFlags flags;
    SectorDamage damage;
    InstantDeath death = InstantDeath::None;
    Origin origin = Origin::Doom;
    SectorMarker marker = SectorMarker::None;
    Vec2 push;  ///< Added to a player's velocity each tic.

    bool is(SectorFlag flag) const { return flags.has(flag); }
    /// Whether standing here ends the level.
    bool is_exit() const { return is(SectorFlag::EndsLevel) || death >= InstantDeath::AllAndExit; }

    GEHENNA_FIELDS(flags, damage, death, origin, marker, push)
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
    PhasedLight,
    LightSequence,
    Ice,
    Hidden,
};

/// A sector's special number, resolved.
struct SectorType {
    SectorEffect effect = SectorEffect::None;
    SectorSpecial special;
    bool counts_as_secret = false;  ///< In the level's total, even where `special` does not let it be found.
    bool known = true;
    Vec2 flat_scroll;  ///< Of its floor, each tic.
};

/// The one place where a sector special's number is looked up.
SectorType resolve_sector_type(Dialect dialect, int number);

/// A sector's special, with what its UDMF fields add. Their damage, if any, takes the place of the type's.
SectorSpecial combined(SectorSpecial of_type, const SectorSpecial& of_fields);

/// In plain words: "light glows, hurts by 5, secret".
std::string describe(const SectorType& type);

}  // namespace gehenna::defs
