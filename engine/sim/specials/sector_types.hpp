#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Doom's sector specials. From Boom on they are the low five bits.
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

/// Starts the sector's light or timed door, and counts its secret.
void start_sector_type(Level& level, SectorId sector);

/// Damage, secrets and exits, for a player who stands on the floor of their sector.
void affect_player_in_sector(Level& level, Player& player);
void affect_monster_in_sector(Level& level, Actor& actor);

}  // namespace gehenna::sim
