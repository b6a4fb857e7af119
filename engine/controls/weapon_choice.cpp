#include "controls/weapon_choice.hpp"

namespace gehenna::controls {
namespace {

std::optional<Weapon> neighbour(const scene::WeaponSlots& slots, int direction) {
    if (slots.has_more) return static_cast<Weapon>(slots.current);
    for (int step = 1; step < weapon_slots; ++step) {
        const int slot = (slots.current + direction * step + weapon_slots) % weapon_slots;
        if (slots.filled[slot]) return static_cast<Weapon>(slot);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Weapon> chosen_weapon(const HeldActions& actions, const scene::Player& player) {
    for (int key = 0; key < weapon_slots; ++key) {
        if (actions.tapped(static_cast<Action>(index_of(Action::Weapon1) + key))) return static_cast<Weapon>(key);
    }
    if (actions.tapped(Action::NextWeapon)) return neighbour(player.slots, 1);
    if (actions.tapped(Action::PreviousWeapon)) return neighbour(player.slots, -1);
    return std::nullopt;
}

}  // namespace gehenna::controls
