#include "controls/rumble.hpp"

#include <algorithm>

namespace gehenna::controls {
namespace {

/// The red flash of this much damage runs the motors at full strength. It fades by one a tic.
constexpr double hardest_blow = 40;

/// It lasts as long as the muzzle flash, which gives each gun its rhythm.
Rumble recoil_of(Weapon weapon) {
    switch (weapon) {
    case Weapon::Shotgun: return {.heavy = 0.6, .light = 0.8};
    case Weapon::SuperShotgun: return {.heavy = 1, .light = 1};
    case Weapon::RocketLauncher:
    case Weapon::Bfg: return {.heavy = 0.8, .light = 0.3};
    case Weapon::PlasmaRifle: return {.light = 0.5};
    default: return {.heavy = 0.2, .light = 0.7};
    }
}

Rumble weapon_rumble(const scene::Player& player) {
    constexpr Rumble sawing{.heavy = 0.4, .light = 0.6};
    if (player.camera.weapon.back().shown) return recoil_of(player.weapon);
    return player.weapon == Weapon::Chainsaw && player.attacking && player.camera.weapon_bobs ? sawing : Rumble{};
}

}  // namespace

Rumble rumble_for(const scene::Player& player, int percent) {
    const Rumble weapon = weapon_rumble(player);
    const double pain = std::min(player.damage_flash / hardest_blow, 1.0);
    const double scale = percent / 100.0;
    return {.heavy = std::max(weapon.heavy, pain) * scale, .light = std::max(weapon.light, pain) * scale};
}

}  // namespace gehenna::controls
