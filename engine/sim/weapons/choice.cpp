#include "sim/weapons/choice.hpp"

#include <limits>

#include "sim/play.hpp"
#include "sim/weapons/ammo.hpp"

namespace gehenna::sim {
namespace {

using defs::WeaponInfo;
using scene::Command;

// The bits of a command that hold a weapon. Doom has no number for the super shotgun.
constexpr int doom_weapon_mask = 7, boom_weapon_mask = 15;

/// Of the weapons that the player owns and that pass `test`, the one of highest `priority`. None if there is none.
Weapon highest_owned(const Level& level, const Player& player, int WeaponInfo::*priority, auto test) {
    const auto& weapons = level.defs().weapons;
    Weapon best = Weapon::None;
    for (const Weapon weapon : weapons.ids()) {
        if (!player.weapons[weapon] || !test(weapons[weapon])) continue;
        if (best == Weapon::None || weapons[weapon].*priority > weapons[best].*priority) best = weapon;
    }
    return best;
}

bool is_locked_by_shareware(const Level& level, const WeaponInfo& weapon) {
    return weapon.not_in_shareware && level.defs().edition == defs::Edition::Shareware;
}

bool is_loaded(const Level& level, const Player& player, const WeaponInfo& weapon) {
    if (level.rules().weapon_choice_in_commands) {
        return weapon.ammo == Ammo::None || player.ammo[weapon.ammo] >= weapon.ammo_per_shot;
    }
    if (weapon.original.ammo == Ammo::None) return true;
    // A patch can drive a count below zero, which Doom takes for some where one would do.
    const int carried = player.ammo[weapon.original.ammo];
    return weapon.original.switch_minimum == 1 ? carried != 0 : carried >= weapon.original.switch_minimum;
}

bool is_replaced(const Player& player, const WeaponInfo& weapon) {
    const bool kept = weapon.kept_with && player.powers[*weapon.kept_with] != 0;
    return weapon.replaced_by != Weapon::None && player.weapons[weapon.replaced_by] && !kept;
}

/// Doom's rule, for a player who had none of `ammo`.
Weapon weapon_for_first_ammo(const Level& level, const Player& player, Ammo ammo) {
    return highest_owned(level, player, &WeaponInfo::switch_priority, [&](const WeaponInfo& weapon) {
        return weapon.original.ammo == ammo && weapon.original.replaces.has(player.weapon);
    });
}

}  // namespace

bool exists(const Level& level, const WeaponInfo& weapon) {
    return !is_locked_by_shareware(level, weapon) && !(weapon.doom2_only && defs::has_episodes(level.defs().edition));
}

Weapon best_weapon(const Level& level, const Player& player) {
    const Weapon best = highest_owned(level, player, &WeaponInfo::switch_priority, [&](const WeaponInfo& weapon) {
        return exists(level, weapon) && is_loaded(level, player, weapon);
    });
    return best == Weapon::None ? Weapon::Fist : best;
}

Weapon weapon_for_key(const Level& level, const Player& player, Weapon first) {
    if (!level.defs().weapons.has(first)) return first;
    const WeaponInfo& named = level.defs().weapons[first];
    const WeaponInfo& held = weapon_in_hand(level, player);
    const auto highest_below = [&](int priority) {
        return highest_owned(level, player, &WeaponInfo::slot_priority, [&](const WeaponInfo& weapon) {
            const bool in_range = weapon.slot_priority >= named.slot_priority && weapon.slot_priority < priority;
            return weapon.slot == named.slot && in_range && exists(level, weapon) && !is_replaced(player, weapon);
        });
    };
    // Each press steps down through the slot, and then starts again at the top.
    Weapon chosen = held.slot == named.slot ? highest_below(held.slot_priority) : Weapon::None;
    if (chosen == Weapon::None) chosen = highest_below(std::numeric_limits<int>::max());
    return chosen == Weapon::None ? first : chosen;
}

Weapon weapon_for_new_ammo(const Level& level, const Player& player, Ammo ammo, int before) {
    if (!level.rules().mbf21_features) return before == 0 ? weapon_for_first_ammo(level, player, ammo) : Weapon::None;
    const WeaponInfo& held = weapon_in_hand(level, player);
    if (!held.flags.has(defs::WeaponFlag::SwitchesAway) || held.ammo == ammo) return Weapon::None;
    for (int i = level.defs().weapons.size() - 1; i > index_of(player.weapon); --i) {
        const auto weapon = static_cast<Weapon>(i);
        const WeaponInfo& info = level.defs().weapons[weapon];
        const bool newly_loaded =
            info.ammo == ammo && before < info.ammo_per_shot && info.ammo_per_shot <= player.ammo[ammo];
        if (player.weapons[weapon] && newly_loaded && !info.flags.has(defs::WeaponFlag::NeverSwitchedTo)) return weapon;
    }
    return Weapon::None;
}

scene::WeaponSlots describe_slots(const Level& level, const Player& player) {
    const auto& weapons = level.defs().weapons;
    const bool changing = player.next_weapon != Weapon::None;
    const WeaponInfo& current = weapons[changing ? player.next_weapon : player.weapon];
    scene::WeaponSlots slots{.current = current.slot - 1};
    for (const Weapon weapon : weapons.ids()) {
        const WeaponInfo& info = weapons[weapon];
        if (!player.weapons[weapon] || info.slot < 1 || info.slot > weapon_slots) continue;
        slots.filled[info.slot - 1] = true;
        const bool is_below = info.slot == current.slot && info.slot_priority < current.slot_priority;
        slots.has_more |= !changing && is_below && !is_replaced(player, info);
    }
    return slots;
}

void choose_weapon(const Level& level, Player& player) {
    const bool literal = level.rules().weapon_choice_in_commands;
    auto weapon = static_cast<Weapon>(player.command.buttons >> Command::weapon_shift &
                                      (literal ? boom_weapon_mask : doom_weapon_mask));
    if (!literal) weapon = weapon_for_key(level, player, weapon);
    if (!level.defs().weapons.has(weapon) || !player.weapons[weapon] || weapon == player.weapon) return;
    if (!is_locked_by_shareware(level, level.defs().weapons[weapon])) player.next_weapon = weapon;
}

Command complete_command(const Level& level, const Player& player, Command command) {
    if ((command.buttons & Command::special) != 0) return command;
    const auto choose = [&](Weapon weapon) {
        command.buttons = (command.buttons & (Command::attack | Command::use)) | Command::select(weapon);
    };
    const auto named = static_cast<Weapon>(command.buttons >> Command::weapon_shift);
    const bool changing = (command.buttons & Command::change_weapon) != 0;
    if (!level.rules().weapon_choice_in_commands) {
        if (changing && named == Weapon::SuperShotgun) choose(Weapon::Shotgun);
    } else if (changing) {
        choose(weapon_for_key(level, player, named));
    } else if (player.ran_dry && player.next_weapon == Weapon::None && !has_ammo_for_shot(level, player)) {
        choose(best_weapon(level, player));
    }
    return command;
}

}  // namespace gehenna::sim
