#include "sim/weapons/ammo.hpp"

#include "sim/overflows/overflows.hpp"
#include "sim/weapons/choice.hpp"

namespace gehenna::sim {
namespace {

Fixed ammo_factor(const Level& level, Ammo ammo) {
    const Skill skill = level.settings().skill;
    const Fixed usual = level.skill().ammo_factor;
    return skill < Skill::Count ? supply_of(level, ammo).skill_factors[skill].value_or(usual) : usual;
}

}  // namespace

int& ammo_in_hand(const Level& level, Player& player) {
    const Ammo ammo = weapon_in_hand(level, player).ammo;
    return ammo == Ammo::None ? overflowed_ammo(player) : player.ammo[ammo];
}

bool has_ammo_for_shot(const Level& level, const Player& player) {
    const defs::WeaponInfo& weapon = weapon_in_hand(level, player);
    const int needed = level.rules().mbf21_features ? weapon.ammo_per_shot : weapon.original.ammo_per_shot;
    return weapon.ammo == Ammo::None || player.ammo[weapon.ammo] >= needed;
}

void spend_ammo(const Level& level, Player& player, int usual) {
    const defs::WeaponInfo& weapon = weapon_in_hand(level, player);
    int& carried = ammo_in_hand(level, player);
    if (!level.rules().mbf21_features) {
        carried -= usual;
    } else if (weapon.ammo != Ammo::None) {
        carried = std::max(carried - (weapon.ammo_per_shot_patched ? weapon.ammo_per_shot : usual), 0);
    }
}

bool give_ammo(const Level& level, Player& player, Ammo ammo, int amount) {
    if (ammo == Ammo::None || player.ammo[ammo] == player.capacity[ammo]) return false;
    const int before = player.ammo[ammo];
    player.ammo[ammo] = std::min(before + defs::scaled(amount, ammo_factor(level, ammo)), player.capacity[ammo]);
    if (const Weapon better = weapon_for_new_ammo(level, player, ammo, before); better != Weapon::None)
        player.next_weapon = better;
    return true;
}

}  // namespace gehenna::sim
