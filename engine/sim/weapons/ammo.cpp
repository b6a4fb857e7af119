#include "sim/weapons/ammo.hpp"

#include "sim/overflows/overflows.hpp"
#include "sim/weapons/choice.hpp"

namespace gehenna::sim {

int& rounds_for_weapon(const Level& level, Player& player) {
    const Ammo ammo = weapon_in_hand(level, player).ammo;
    return ammo == Ammo::None ? overflowed_ammo(player) : player.ammo[ammo];
}

bool has_ammo_for_shot(const Level& level, const Player& player) {
    const defs::WeaponInfo& weapon = weapon_in_hand(level, player);
    const int usual = player.weapon == Weapon::Bfg            ? level.defs().tuning.bfg_cells
                      : player.weapon == Weapon::SuperShotgun ? 2
                                                              : 1;
    return weapon.ammo == Ammo::None ||
           player.ammo[weapon.ammo] >= (level.rules().mbf21_features ? weapon.ammo_per_shot : usual);
}

void spend_ammo(const Level& level, Player& player, int usual) {
    const defs::WeaponInfo& weapon = weapon_in_hand(level, player);
    int& rounds = rounds_for_weapon(level, player);
    if (!level.rules().mbf21_features) {
        rounds -= usual;
    } else if (weapon.ammo != Ammo::None) {
        rounds = std::max(rounds - (weapon.ammo_per_shot_patched ? weapon.ammo_per_shot : usual), 0);
    }
}

bool give_ammo(const Level& level, Player& player, Ammo ammo, int rounds) {
    if (ammo == Ammo::None || player.ammo[ammo] == player.capacity[ammo]) return false;
    if (level.settings().skill == Skill::Baby || level.settings().skill == Skill::Nightmare) rounds *= 2;
    const int before = player.ammo[ammo];
    player.ammo[ammo] = std::min(before + rounds, player.capacity[ammo]);
    if (const Weapon better = weapon_for_new_ammo(level, player, ammo, before); better != Weapon::None)
        player.next_weapon = better;
    return true;
}

}  // namespace gehenna::sim
