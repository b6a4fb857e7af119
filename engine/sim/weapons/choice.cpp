#include "sim/weapons/choice.hpp"

#include <limits>

#include "sim/play.hpp"
#include "sim/players/pickups.hpp"
#include "sim/weapons/ammo.hpp"

namespace gehenna::sim {
namespace {

using defs::WeaponChoice;
using defs::WeaponInfo;
using scene::Command;

/// Doom reads one bit fewer of a command, so it has no number for the super shotgun.
constexpr int weapons_in_doom_command = 8;

/// Of the weapons that the player owns and that pass `test`, the one of highest `priority`. None if there is none.
Weapon highest_owned(const Level& level, const Player& player, int WeaponChoice::*priority, auto test) {
    const auto& weapons = level.defs().weapons;
    Weapon best = Weapon::None;
    const auto rank = [&](Weapon weapon) { return choice_of(level, weapons[weapon]).*priority; };
    for (const Weapon weapon : weapon_types(level)) {
        if (!player.weapons[weapon] || !test(weapons[weapon])) continue;
        if (best == Weapon::None || rank(weapon) > rank(best)) best = weapon;
    }
    return best;
}

bool is_locked_by_shareware(const Level& level, const WeaponInfo& weapon) {
    return weapon.not_in_shareware && level.defs().edition == defs::Edition::Shareware;
}

bool is_barred(const Player& player, const WeaponChoice& choice) {
    const auto owns = [&](Weapon weapon) { return weapon != Weapon::None && player.weapons[weapon]; };
    if (has_item(player, choice.allowed_by_item)) return false;
    return has_item(player, choice.barred_by_item) ||
           (owns(choice.barred_by_weapon) && !owns(choice.allowed_by_weapon));
}

/// Its place among the number keys, which start at 1 and end at 0.
std::optional<int> key_of(const WeaponChoice& choice) {
    if (choice.slot < 0 || choice.slot >= weapon_slots) return std::nullopt;
    return (choice.slot + weapon_slots - 1) % weapon_slots;
}

/// Doom's rule, for a player who had none of `ammo`.
Weapon weapon_for_first_ammo(const Level& level, const Player& player, Ammo ammo) {
    return highest_owned(level, player, &WeaponChoice::switch_priority, [&](const WeaponInfo& weapon) {
        return weapon.original.ammo == ammo && weapon.original.replaces.has(player.weapon);
    });
}

}  // namespace

bool exists(const Level& level, const WeaponInfo& weapon) {
    return !is_locked_by_shareware(level, weapon) && !(weapon.doom2_only && defs::has_episodes(level.defs().edition));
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

Weapon best_weapon(const Level& level, const Player& player) {
    const Weapon best = highest_owned(level, player, &WeaponChoice::switch_priority, [&](const WeaponInfo& weapon) {
        return exists(level, weapon) && is_loaded(level, player, weapon);
    });
    return best == Weapon::None ? Weapon::Fist : best;
}

Weapon weapon_for_key(const Level& level, const Player& player, Weapon first) {
    if (!level.defs().weapons.has(first)) return first;
    const WeaponChoice& named = choice_of(level, level.defs().weapons[first]);
    const WeaponChoice& held = choice_of(level, weapon_in_hand(level, player));
    const auto highest_below = [&](int priority) {
        return highest_owned(level, player, &WeaponChoice::slot_priority, [&](const WeaponInfo& weapon) {
            const WeaponChoice& choice = choice_of(level, weapon);
            const bool in_range = choice.slot_priority >= named.slot_priority && choice.slot_priority < priority;
            return choice.slot == named.slot && in_range && exists(level, weapon) && !is_barred(player, choice);
        });
    };
    // Each press steps down through the slot, and then starts again at the top.
    Weapon chosen = held.slot == named.slot ? highest_below(held.slot_priority) : Weapon::None;
    if (chosen == Weapon::None) chosen = highest_below(std::numeric_limits<int>::max());
    return chosen == Weapon::None && !level.rules().id24_features ? first : chosen;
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
    const WeaponChoice& current = choice_of(level, weapons[changing ? player.next_weapon : player.weapon]);
    scene::WeaponSlots slots{.current = key_of(current).value_or(0)};
    slots.first.fill(Weapon::None);
    for (const Weapon weapon : weapon_types(level)) {
        const WeaponChoice& choice = choice_of(level, weapons[weapon]);
        const std::optional<int> key = key_of(choice);
        if (!key) continue;
        Weapon& first = slots.first[*key];
        if (first == Weapon::None || choice.slot_priority < choice_of(level, weapons[first]).slot_priority)
            first = weapon;
        if (!player.weapons[weapon] || is_barred(player, choice)) continue;
        slots.filled[*key] = true;
        slots.has_more |= !changing && choice.slot == current.slot && choice.slot_priority < current.slot_priority;
    }
    return slots;
}

void choose_weapon(const Level& level, Player& player) {
    Weapon weapon = player.command.weapon_asked_for();
    if (!level.rules().weapon_choice_in_commands)
        weapon = weapon_for_key(level, player, static_cast<Weapon>(index_of(weapon) % weapons_in_doom_command));
    if (!level.defs().weapons.has(weapon) || !player.weapons[weapon] || weapon == player.weapon) return;
    if (!is_locked_by_shareware(level, level.defs().weapons[weapon])) player.next_weapon = weapon;
}

Command complete_command(const Level& level, const Player& player, Command command) {
    if (command.is_special()) return command;
    const Weapon named = command.weapon_asked_for();
    const bool changing = (command.buttons & Command::change_weapon) != 0;
    if (!level.rules().weapon_choice_in_commands) {
        if (changing && named == Weapon::SuperShotgun) command.ask_for(Weapon::Shotgun);
    } else if (changing) {
        command.ask_for(weapon_for_key(level, player, named));
    } else if (player.ran_dry && player.next_weapon == Weapon::None && !has_ammo_for_shot(level, player)) {
        command.ask_for(best_weapon(level, player));
    }
    return command;
}

}  // namespace gehenna::sim
