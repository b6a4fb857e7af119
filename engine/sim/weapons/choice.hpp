#pragma once

#include "sim/level.hpp"

// Which weapon a player changes to.

namespace gehenna::sim {

/// The weapons that the rules have.
inline IdRange<Weapon> weapon_types(const Level& level) {
    return {0, level.rules().id24_features ? level.defs().weapons.size() : doom_weapon_count};
}
inline const defs::WeaponChoice& choice_of(const Level& level, const defs::WeaponInfo& weapon) {
    return level.rules().id24_features ? weapon.choice : weapon.original.choice;
}

/// Whether the game has that weapon at all.
bool exists(const Level& level, const defs::WeaponInfo& weapon);
/// Whether the player has enough ammunition for it to be changed to.
bool is_loaded(const Level& level, const Player& player, const defs::WeaponInfo& weapon);
/// The one to change to when the one in hand runs dry.
Weapon best_weapon(const Level& level, const Player& player);
/// The one that a number key means. A command names the key by the `first` weapon of its slot.
/// None if the key is barred from all that the player has there.
Weapon weapon_for_key(const Level& level, const Player& player, Weapon first);

/// The one that picking up `ammo` makes worth changing to, if any. `before` is how much the player had.
Weapon weapon_for_new_ammo(const Level& level, const Player& player, Ammo ammo, int before);

scene::WeaponSlots describe_slots(const Level& level, const Player& player);

/// Acts on the change that the player's command asks for.
void choose_weapon(const Level& level, Player& player);

}  // namespace gehenna::sim
