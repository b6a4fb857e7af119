#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

inline const defs::WeaponInfo& weapon_in_hand(const Level& level, const Player& player) {
    return level.defs().weapons[player.weapon];
}

/// The types that the rules have.
inline IdRange<Ammo> ammo_types(const Level& level) {
    return {0, level.rules().id24_features ? level.defs().ammo.size() : doom_ammo_count};
}
inline const defs::AmmoSupply& supply_of(const Level& level, Ammo ammo) {
    const defs::AmmoInfo& info = level.defs().ammo[ammo];
    return level.rules().id24_features ? info.supply : info.original;
}

/// The count that the weapon in hand draws on.
int& ammo_in_hand(const Level& level, Player& player);
bool has_ammo_for_shot(const Level& level, const Player& player);
/// Takes `usual`, or as much as an MBF21 patch says.
void spend_ammo(const Level& level, Player& player, int usual);

/// Adds `amount`, times the skill's factor, and may change to a weapon that can now fire.
/// Returns false if the player can carry no more.
bool give_ammo(const Level& level, Player& player, Ammo ammo, int amount);

}  // namespace gehenna::sim
