#include "game/weapon_picker.hpp"

#include <utility>

#include "game/state.hpp"
#include "sim/weapons/ammo.hpp"
#include "sim/weapons/choice.hpp"

namespace gehenna::game {
namespace {

using scene::Command;

bool can_take_up(const sim::Level& level, const sim::Player& player, Weapon weapon) {
    return weapon != Weapon::None && player.weapons[weapon] && sim::exists(level, level.defs().weapons[weapon]);
}

/// None unless the weapon in hand has just run dry.
Weapon replacement(const sim::Level& level, const sim::Player& player, std::span<const Weapon> order) {
    if (!player.ran_dry || sim::has_ammo_for_shot(level, player)) return Weapon::None;
    // Under Doom's rules the next weapon is the game's choice by now. Under Boom's, it would be the player's.
    if (level.rules().weapon_choice_in_commands && player.next_weapon != Weapon::None) return Weapon::None;
    for (const Weapon weapon : order) {
        if (can_take_up(level, player, weapon) && sim::is_loaded(level, player, level.defs().weapons[weapon]))
            return weapon;
    }
    return Weapon::None;
}

Command with_weapon(Command command, Weapon weapon) {
    command.ask_for(weapon);
    return command;
}

}  // namespace

Command WeaponPicker::complete(Command command, const Game& game, int player, Weapon named,
                               std::span<const Weapon> order) {
    const sim::Level& level = game.state().level;
    const sim::Player& owner = level.players().at(player);
    const bool has_own_choice = (command.buttons & Command::change_weapon) != 0;
    Weapon wanted = std::exchange(wanted_, Weapon::None);
    command = game.complete(command, player);
    if (has_own_choice || game.phase() != scene::Phase::Level || owner.life != sim::Life::Alive) return command;

    if (named != Weapon::None) wanted = named;
    if (wanted == Weapon::None) wanted = replacement(level, owner, order);
    if (!can_take_up(level, owner, wanted) || wanted == owner.weapon) return command;
    if (level.rules().weapon_choice_in_commands) return with_weapon(command, wanted);

    // Doom's commands name a key and not a weapon, so the way to the shotgun is through the super shotgun.
    const Weapon key = wanted == Weapon::SuperShotgun ? Weapon::Shotgun : wanted;
    const Weapon given = sim::weapon_for_key(level, owner, key);
    if (given != wanted && given != owner.weapon) wanted_ = wanted;
    return with_weapon(command, key);
}

}  // namespace gehenna::game
