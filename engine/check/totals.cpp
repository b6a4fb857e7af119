#include "check/totals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "reach/frames.hpp"

namespace gehenna::check {
namespace {

using defs::AmmoAmount;

void add_pickup(Totals& totals, const defs::Definitions& defs, const defs::Pickup& pickup, bool dropped) {
    constexpr int armor_per_class = 100;
    const auto add_ammo = [&](Ammo ammo, AmmoAmount amount) {
        if (ammo != Ammo::None) totals.ammo[index_of(ammo)] += defs.ammo[ammo].supply.amounts[amount];
    };
    const bool less = dropped && pickup.less_when_dropped;
    add_ammo(pickup.ammo, less ? defs::when_dropped(pickup.amount) : pickup.amount);
    if (pickup.weapon != Weapon::None) {
        totals.weapons.add(pickup.weapon);
        add_ammo(defs.weapons[pickup.weapon].ammo, less ? AmmoAmount::DroppedWeapon : AmmoAmount::Weapon);
    }
    totals.health += pickup.health;
    totals.has_berserk |= pickup.power == Power::Berserk;
    switch (pickup.item) {
    case defs::Item::HealthBonus: ++totals.health; break;
    case defs::Item::Soulsphere: totals.health += defs.misc.soulsphere_health; break;
    case defs::Item::Megasphere: totals.health += defs.misc.megasphere_health; [[fallthrough]];
    case defs::Item::BlueArmor: totals.armor += std::int64_t{defs.misc.blue_armor_class} * armor_per_class; break;
    case defs::Item::GreenArmor: totals.armor += std::int64_t{defs.misc.green_armor_class} * armor_per_class; break;
    case defs::Item::ArmorBonus: ++totals.armor; break;
    case defs::Item::Backpack:
        for (const Ammo ammo : defs.ammo.ids()) add_ammo(ammo, AmmoAmount::Backpack);
        break;
    default: break;
    }
}

/// For each unit of ammunition, on average. Nothing for an attack that patches can make anything of.
std::optional<double> damage_of(const defs::Definitions& defs, defs::Action action) {
    using enum defs::Action;
    constexpr double pellet = 10, mean_roll = 4.5, blast = 128, bfg_rays = 40 * 67.5;
    const auto hit_by = [&](ThingType missile) { return mean_roll * defs.things[missile].damage; };
    switch (action) {
    case FirePistol:
    case FireCGun: return pellet;
    case FireShotgun: return 7 * pellet;
    case FireShotgun2: return 10 * pellet;
    case FireMissile: return hit_by(ThingType::Rocket) + blast;
    case FirePlasma: return hit_by(ThingType::Plasma);
    case FireBFG: return (hit_by(ThingType::BfgBall) + bfg_rays) / std::max(defs.misc.bfg_cells, 1);
    case Saw:
    case FireOldBFG:
    case WeaponProjectile:
    case WeaponBulletAttack:
    case WeaponMeleeAttack: return std::nullopt;
    default: return 0;
    }
}

}  // namespace

Totals count_totals(const reach::MapAnalysis& analysis, Skill skill, const std::vector<reach::ThingId>& things) {
    const defs::Definitions& defs = analysis.content.defs;
    const map::Map& map = analysis.map;
    Totals totals{.secrets = static_cast<int>(std::count_if(map.sectors.begin(), map.sectors.end(), reach::is_secret))};
    totals.ammo.resize(defs.ammo.size());
    for (const reach::ThingId id : things) {
        const defs::Thing* definition = analysis.definition_of(analysis[id]);
        if (!definition) continue;
        totals.items += definition->flags.has(defs::ThingFlag::CountsAsItem) ? 1 : 0;
        if (const auto* pickup = analysis.pickup_of(analysis.type_of(analysis[id])))
            add_pickup(totals, defs, *pickup, false);
        if (const auto* drop = analysis.pickup_of(definition->drops)) add_pickup(totals, defs, *drop, true);
        if (!analysis.is_monster(analysis[id])) continue;
        ++totals.monsters;
        totals.monster_health += definition->health;
    }
    const Fixed factor = defs.skills_without_mapinfo[index_of(skill)].ammo_factor;
    for (std::int64_t& amount : totals.ammo) amount = amount * factor.raw / Fixed::one;
    return totals;
}

EnumArray<Skill, Totals> count_totals(const reach::MapAnalysis& analysis) {
    EnumArray<Skill, Totals> totals;
    for (const Skill skill : every<Skill>) {
        std::vector<reach::ThingId> things;
        for (const reach::ThingId id : analysis.things()) {
            if (reach::single_player_skills(analysis[id]).has(skill)) things.push_back(id);
        }
        totals[skill] = count_totals(analysis, skill, things);
    }
    return totals;
}

std::optional<std::int64_t> damage_from_pistol_start(const defs::Definitions& defs, const Totals& totals) {
    if (totals.has_berserk) return std::nullopt;
    std::vector<double> best(totals.ammo.size());
    for (const Weapon id : defs.weapons.ids()) {
        const defs::WeaponInfo& weapon = defs.weapons[id];
        if (!weapon.choice.owned_at_start && !totals.weapons.has(id)) continue;
        for (const StateId frame : reach::frames_from(defs, {weapon.fire, weapon.flash})) {
            const std::optional<double> damage = damage_of(defs, defs.states[frame].action);
            if (!damage || (*damage > 0 && (weapon.ammo == Ammo::None || weapon.ammo_per_shot <= 0)))
                return std::nullopt;
            if (*damage > 0) best[index_of(weapon.ammo)] = std::max(best[index_of(weapon.ammo)], *damage);
        }
    }
    double sum = 0;
    for (const Ammo ammo : defs.ammo.ids()) {
        const int initial = defs.ammo[ammo].supply.initial;
        sum += best[index_of(ammo)] * static_cast<double>(totals.ammo[index_of(ammo)] + initial);
    }
    constexpr double more_than_any_monsters = 1e18;
    return static_cast<std::int64_t>(std::clamp(sum, 0.0, more_than_any_monsters));
}

std::string name_of_ammo(const defs::Definitions& defs, Ammo ammo) {
    constexpr auto names = std::to_array<std::string_view>({"bullets", "shells", "cells", "rockets"});
    return index_of(ammo) < doom_ammo_count ? std::string(names[index_of(ammo)])
                                            : fmt::format("ammo {}", defs.ammo.number_of(ammo));
}

}  // namespace gehenna::check
