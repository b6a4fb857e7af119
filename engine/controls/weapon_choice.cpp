#include "controls/weapon_choice.hpp"

namespace gehenna::controls {
namespace {

constexpr int weapon_keys = 7;

Weapon key_of(Weapon weapon) {
    if (weapon == Weapon::Chainsaw) return Weapon::Fist;
    return weapon == Weapon::SuperShotgun ? Weapon::Shotgun : weapon;
}

/// Whether pressing the present weapon's key again would give its plainer twin.
bool has_twin_to_come(const scene::Player& player) {
    if (player.next_weapon != Weapon::None) return false;
    return (player.weapon == Weapon::SuperShotgun && player.weapons[Weapon::Shotgun]) ||
           (player.weapon == Weapon::Chainsaw && player.powers[Power::Berserk] != 0);
}

std::optional<Weapon> neighbour(const scene::Player& player, int direction) {
    if (has_twin_to_come(player)) return key_of(player.weapon);
    const int present = index_of(key_of(player.next_weapon == Weapon::None ? player.weapon : player.next_weapon));
    for (int step = 1; step < weapon_keys; ++step) {
        const auto key = static_cast<Weapon>((present + direction * step + weapon_keys) % weapon_keys);
        for (const Weapon weapon : IdRange<Weapon>{0, doom_weapon_count}) {
            if (player.weapons[weapon] && key_of(weapon) == key) return key;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Weapon> chosen_weapon(const HeldActions& actions, const scene::Player& player) {
    for (int key = 0; key < weapon_keys; ++key) {
        if (actions.tapped(static_cast<Action>(index_of(Action::Weapon1) + key))) return static_cast<Weapon>(key);
    }
    if (actions.tapped(Action::NextWeapon)) return neighbour(player, 1);
    if (actions.tapped(Action::PreviousWeapon)) return neighbour(player, -1);
    return std::nullopt;
}

}  // namespace gehenna::controls
