#pragma once

#include <cstdint>
#include <string>
#include "core/ids.hpp"

// What a sector's special number  means. Doom's number is in the low five bits, and Boom's and MBF21's
// switches are above them.

namespace gehenna::defs {

/// Doom's sector specials.
enum class SectorType : std::uint8_t {
    Flickers = 1,
    BlinksFast = 2,
    BlinksSlowly = 3,
    BlinksAndHurts = 4,
    Hurts10 = 5,
    Hurts5 = 7,
    Glows = 8,
    Secret = 9,
    ClosesLater = 10,
    EndsGame = 11,
    BlinksSlowlyInStep = 12,
    BlinksFastInStep = 13,
    OpensLater = 14,
    Hurts20 = 16,
    Fire = 17,
};
inline constexpr int sector_type_mask = 31;

/// Boom's and MBF21's additions. `Damage` is the lower of two bits.
enum class SectorBit : std::uint8_t { Damage = 5, Secret = 7, Friction, Pushes, Deadly = 12, KillsMonsters };

constexpr int mask_of(SectorBit bit) {
    return 1 << index_of(bit);
}
constexpr bool has_bit(int special, SectorBit bit) {
    return (special & mask_of(bit)) != 0;
}

/// The two `Damage` bits, as 0 to 3.
constexpr int severity_of(int special) {
    return special >> index_of(SectorBit::Damage) & 3;
}

bool is_known_sector_special(int special);
bool is_secret_sector_special(int special);
/// Whether standing in the sector ends the level.
bool is_exit_sector_special(int special);

/// In plain words: "light glows, hurts by 5, secret".
std::string describe_sector_special(int special);

}  // namespace gehenna::defs
