#include "sim/weapons/choice.hpp"

#include "sim/play.hpp"
#include "sim/weapons/ammo.hpp"

namespace gehenna::sim {
namespace {

using scene::Command;

/// Doom's rule: only a first round of its kind draws a better weapon, and only from the weakest two.
Weapon usual_weapon_for_new_ammo(const Player& player, Ammo ammo) {
    const auto if_owned = [&](Weapon weapon) { return player.weapons[weapon] ? weapon : Weapon::None; };
    const bool bare_handed = player.weapon == Weapon::Fist;
    if (!bare_handed && player.weapon != Weapon::Pistol) return Weapon::None;
    switch (ammo) {
    case Ammo::Bullets:
        return !bare_handed ? Weapon::None : player.weapons[Weapon::Chaingun] ? Weapon::Chaingun : Weapon::Pistol;
    case Ammo::Shells: return if_owned(Weapon::Shotgun);
    case Ammo::Cells: return if_owned(Weapon::PlasmaRifle);
    default: return bare_handed ? if_owned(Weapon::RocketLauncher) : Weapon::None;
    }
}

}  // namespace

bool exists(const Level& level, Weapon weapon) {
    if (weapon == Weapon::SuperShotgun) return !defs::has_episodes(level.defs().edition);
    return level.defs().edition != defs::Edition::Shareware || (weapon != Weapon::PlasmaRifle && weapon != Weapon::Bfg);
}

Weapon best_weapon(const Level& level, const Player& player) {
    struct Choice {
        Weapon weapon;
        Ammo ammo;
        int rounds;
    };
    using enum Weapon;
    // Doom does not consult the definitions here, and asks a round too many of two weapons.
    constexpr Choice by_preference[] = {{PlasmaRifle, Ammo::Cells, 1},      {SuperShotgun, Ammo::Shells, 3},
                                        {Chaingun, Ammo::Bullets, 1},       {Shotgun, Ammo::Shells, 1},
                                        {Pistol, Ammo::Bullets, 1},         {Chainsaw, Ammo::None, 0},
                                        {RocketLauncher, Ammo::Rockets, 1}, {Bfg, Ammo::Cells, 41}};
    for (Choice choice : by_preference) {
        const defs::WeaponInfo& info = level.defs().weapons[choice.weapon];
        if (level.rules().weapon_choice_in_commands) choice = {choice.weapon, info.ammo, info.ammo_per_shot};
        const int rounds = choice.ammo == Ammo::None ? choice.rounds : player.ammo[choice.ammo];
        // A patch can drive a count below zero, which Doom takes for some.
        const bool loaded =
            rounds >= choice.rounds || (rounds < 0 && choice.rounds == 1 && !level.rules().weapon_choice_in_commands);
        if (loaded && exists(level, choice.weapon) && (player.weapons[choice.weapon] || choice.weapon == Pistol))
            return choice.weapon;
    }
    return Fist;
}

Weapon weapon_for_key(const Level& level, const Player& player, Weapon first) {
    using enum Weapon;
    const bool berserk_with_saw = player.weapon == Chainsaw && player.powers[Power::Berserk] != 0;
    if (first == Fist && player.weapons[Chainsaw] && !berserk_with_saw) return Chainsaw;
    if (first == Shotgun && player.weapons[SuperShotgun] && exists(level, SuperShotgun) &&
        player.weapon != SuperShotgun)
        return SuperShotgun;
    return first;
}

Weapon weapon_for_new_ammo(const Level& level, const Player& player, Ammo ammo, int before) {
    if (!level.rules().mbf21_features) return before == 0 ? usual_weapon_for_new_ammo(player, ammo) : Weapon::None;
    const defs::WeaponInfo& held = weapon_in_hand(level, player);
    if (!held.flags.has(defs::WeaponFlag::SwitchesAway) || held.ammo == ammo) return Weapon::None;
    for (int i = index_of(Weapon::Count) - 1; i > index_of(player.weapon); --i) {
        const auto weapon = static_cast<Weapon>(i);
        const defs::WeaponInfo& info = level.defs().weapons[weapon];
        const bool newly_loaded =
            info.ammo == ammo && before < info.ammo_per_shot && info.ammo_per_shot <= player.ammo[ammo];
        if (player.weapons[weapon] && newly_loaded && !info.flags.has(defs::WeaponFlag::NeverSwitchedTo)) return weapon;
    }
    return Weapon::None;
}

void choose_weapon(const Level& level, Player& player) {
    const bool literal = level.rules().weapon_choice_in_commands;
    auto weapon = static_cast<Weapon>(player.command.buttons >> Command::weapon_shift & (literal ? 15 : 7));
    if (!literal) weapon = weapon_for_key(level, player, weapon);
    if (weapon >= Weapon::Count || !player.weapons[weapon] || weapon == player.weapon) return;
    if (exists(level, weapon) || weapon == Weapon::SuperShotgun) player.next_weapon = weapon;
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
