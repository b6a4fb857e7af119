#include "solve/worth.hpp"

#include <cmath>
#include <utility>

#include "sim/players/pickups.hpp"

namespace gehenna::solve {

// The square roots make the last of anything dearer than the first.
double worth_of(const sim::Level& level, const sim::Player& player) {
    constexpr double per_root_of_health = 520, armor_share = 0.6;
    constexpr double per_weapon = 2000, per_full_load = 2000, unusable_share = 0.4;
    constexpr double per_suited_tic = 0.5, per_invulnerable_tic = 2;

    const double health = std::max(player.health, 0);
    double worth = per_root_of_health * std::sqrt(health + armor_share * std::min<double>(player.armor, 2 * health));
    worth += per_suited_tic * player.powers[Power::RadiationSuit];
    worth += per_invulnerable_tic * player.powers[Power::Invulnerability];
    if (level.totals.kills == 0) return worth;

    PerAmmo<bool> usable;
    for (const Weapon weapon : level.defs().weapons.ids()) {
        if (!player.weapons[weapon]) continue;
        worth += per_weapon;
        if (const Ammo ammo = level.defs().weapons[weapon].ammo; ammo != Ammo::None) usable[ammo] = true;
    }
    for (const Ammo ammo : level.defs().ammo.ids()) {
        const double load = std::max(player.ammo[ammo], 0) / std::max<double>(level.defs().ammo[ammo].capacity, 1);
        worth += per_full_load * std::sqrt(load) * (usable[ammo] ? 1 : unusable_share);
    }
    return worth;
}

double worth_of_item(Sandbox& sandbox, const sim::Actor& item) {
    sim::Level& level = sandbox.level();
    const sim::Player before = sandbox.player();
    const auto source = item.is(sim::Flag::Dropped) ? sim::ItemSource::Dropped : sim::ItemSource::Placed;
    sim::give_item(level, sandbox.player(), level.thing(item), level.state_of(item).sprite, source);
    const sim::Player after = std::exchange(sandbox.player(), before);
    return worth_of(level, after) - worth_of(level, before);
}

}  // namespace gehenna::solve
