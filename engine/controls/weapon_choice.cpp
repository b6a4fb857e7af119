#include "controls/weapon_choice.hpp"

namespace gehenna::controls {
namespace {

std::optional<Weapon> neighbour(const scene::WeaponSlots& slots, int direction) {
    if (slots.has_more) return slots.first[slots.current];
    for (int step = 1; step < weapon_slots; ++step) {
        const int slot = (slots.current + direction * step + weapon_slots) % weapon_slots;
        if (slots.filled[slot]) return slots.first[slot];
    }
    return std::nullopt;
}

}  // namespace

std::optional<Weapon> chosen_weapon(const HeldActions& actions, const scene::Player& player) {
    for (int key = 0; key < weapon_slots; ++key) {
        const Weapon first = player.slots.first[key];
        if (first != Weapon::None && actions.tapped(static_cast<Action>(index_of(Action::Weapon1) + key))) return first;
    }
    if (actions.tapped(Action::NextWeapon)) return neighbour(player.slots, 1);
    if (actions.tapped(Action::PreviousWeapon)) return neighbour(player.slots, -1);
    return std::nullopt;
}

Weapon named_weapon(const HeldActions& actions) {
    if (actions.tapped(Action::Weapon8)) return Weapon::Chainsaw;
    if (actions.tapped(Action::Weapon9)) return Weapon::SuperShotgun;
    return actions.tapped(Action::Weapon0) ? Weapon::Shotgun : Weapon::None;
}

}  // namespace gehenna::controls
