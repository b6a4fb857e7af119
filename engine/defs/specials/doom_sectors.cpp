#include <array>

#include "defs/specials/dialects.hpp"

// Doom's sector type is in the low five bits of the number, and Boom's and MBF21's switches are above them.

namespace gehenna::defs {
namespace doom_sectors {

using enum SectorEffect;
using enum SectorFlag;

constexpr int type_mask = 31;
constexpr int strobe_and_hurt = 4;
enum Bit : std::uint8_t { DamageBits = 5, SecretBit = 7, FrictionBit, PushBit, DeathBit = 12, KillMonstersBit };

SectorType plain_type(int type) {
    switch (type) {
    case 0: return {};
    case 1: return {Flicker};
    case 2: return {FastStrobe};
    case 3: return {SlowStrobe};
    case strobe_and_hurt: return {FastStrobe, {OutlastsStrobe, damage_by_severity[3]}};
    case 5: return {.special = {.damage = damage_by_severity[2]}};
    case 7: return {.special = {.damage = damage_by_severity[1]}};
    case 8: return {Glow};
    case 9: return {.special = {Secret}, .counts_as_secret = true};
    case 10: return {DoorCloses};
    case 11: return {.special = {{IgnoresSuit, EndsGodMode, EndsLevel, NeverKills}, {.amount = 20}}};
    case 12: return {SlowStrobeInStep};
    case 13: return {FastStrobeInStep};
    case 14: return {DoorOpens};
    case 16: return {.special = {.damage = damage_by_severity[3]}};
    case 17: return {Fire};
    default: return {.known = false};
    }
}

SectorSpecial special_of_bits(int number) {
    const auto has = [&](Bit bit) { return (number >> bit & 1) != 0; };
    SectorSpecial special{.flags = OutlastsStrobe, .origin = Origin::Boom};
    special.flags.set(Friction, has(FrictionBit));
    special.flags.set(Pushes, has(PushBit));
    special.flags.set(KillsMonsters, has(KillMonstersBit));
    // The test for a sector that affects the player is signed.
    if (number < 0) return special;
    const int severity = (number & type_mask) == strobe_and_hurt ? 3 : number >> DamageBits & 3;
    special.flags.set(Secret, has(SecretBit));
    special.damage = damage_by_severity[severity];
    if (has(DeathBit)) special.death = static_cast<InstantDeath>(severity + 1);
    return special;
}

}  // namespace doom_sectors

SectorType resolve_doom_sector(int number) {
    using namespace doom_sectors;
    SectorType type = plain_type(number & type_mask);
    if ((number & ~type_mask) == 0) return type;
    // With any of Boom's bits, Doom's type gives only its light or door; and a door wipes the bits.
    const bool is_door = type.effect == DoorCloses || type.effect == DoorOpens;
    type.special = is_door ? SectorSpecial{.origin = Origin::Boom} : special_of_bits(number);
    type.counts_as_secret = (number >> SecretBit & 1) != 0;
    type.known &= number > 0;
    return type;
}

}  // namespace gehenna::defs
