#include "sim/play.hpp"
#include "sim/weapons/ammo.hpp"
#include "sim/weapons/choice.hpp"

namespace gehenna::sim {
namespace {

bool can_take_up(const Level& level, const Player& player, Weapon weapon) {
    return weapon != Weapon::None && player.weapons[weapon] && exists(level, level.defs().weapons[weapon]);
}

/// None unless the weapon in hand has just run dry.
Weapon replacement(const Level& level, const Player& player, std::span<const Weapon> order) {
    if (!player.ran_dry || has_ammo_for_shot(level, player)) return Weapon::None;
    // Under Doom's rules the next weapon is the game's choice by now. Under Boom's, it would be the player's.
    if (level.rules().weapon_choice_in_commands && player.next_weapon != Weapon::None) return Weapon::None;
    for (const Weapon weapon : order) {
        if (can_take_up(level, player, weapon) && is_loaded(level, player, level.defs().weapons[weapon])) return weapon;
    }
    return Weapon::None;
}

}  // namespace

Weapon steer_to_weapon(const Level& level, const Player& player, scene::Command& command, Weapon wanted,
                       std::span<const Weapon> order) {
    if (wanted == Weapon::None) wanted = replacement(level, player, order);
    if (player.life != Life::Alive || !can_take_up(level, player, wanted) || wanted == player.weapon)
        return Weapon::None;
    if (level.rules().weapon_choice_in_commands) {
        command.ask_for(wanted);
        return Weapon::None;
    }
    // Doom's commands name a key and not a weapon, so the way to the shotgun is through the super shotgun.
    const Weapon key = wanted == Weapon::SuperShotgun ? Weapon::Shotgun : wanted;
    const Weapon given = weapon_for_key(level, player, key);
    command.ask_for(key);
    return given != wanted && given != player.weapon ? wanted : Weapon::None;
}

}  // namespace gehenna::sim
