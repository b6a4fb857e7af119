#pragma once

#include <array>
#include <optional>
#include <span>

#include "controls/held_actions.hpp"
#include "scene/scene.hpp"

namespace gehenna::controls {

/// Which weapon to take up when the one in hand runs out of ammunition, best first. Each of Doom's is there once.
using WeaponOrder = std::array<Weapon, doom_weapon_count>;
inline constexpr WeaponOrder doom_weapon_order{Weapon::PlasmaRifle,    Weapon::SuperShotgun, Weapon::Chaingun,
                                               Weapon::Shotgun,        Weapon::Pistol,       Weapon::Chainsaw,
                                               Weapon::RocketLauncher, Weapon::Bfg,          Weapon::Fist};

/// Empty unless the player has changed it, which leaves the choice to the game and its patches.
inline std::span<const Weapon> own_order(const WeaponOrder& order) {
    return order == doom_weapon_order ? std::span<const Weapon>{} : order;
}

/// The first weapon of the number key that `actions` amount to. The game chooses between the two that a key may have.
std::optional<Weapon> chosen_weapon(const HeldActions& actions, const scene::Player& player);
/// The weapon whose own key was pressed, of those that share a number key. None if there is none.
Weapon named_weapon(const HeldActions& actions);

}  // namespace gehenna::controls
