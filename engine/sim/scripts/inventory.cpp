#include "sim/scripts/inventory.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "sim/players/pickups.hpp"
#include "sim/weapons/ammo.hpp"
#include "sim/weapons/choice.hpp"
#include "sim/weapons/weapon.hpp"

namespace gehenna::sim {
namespace {

/// No sum of two amounts can overflow.
constexpr int largest_amount = 1 << 28;
constexpr int usual_health_limit = 100, usual_armor_limit = 200;

/// Those that are no thing in Doom.
constexpr std::pair<std::string_view, InventoryItem> abstract_items[] = {
    {"Fist", {.weapon = Weapon::Fist}},
    {"Pistol", {.weapon = Weapon::Pistol}},
    {"Health", {.is_health = true}},
    {"Armor", {.is_armor = true}},
    {"BasicArmor", {.is_armor = true}},
    {"PowerInvulnerable", {.power = Power::Invulnerability}},
    {"PowerStrength", {.power = Power::Berserk}},
    {"PowerInvisibility", {.power = Power::Invisibility}},
    {"PowerIronFeet", {.power = Power::RadiationSuit}},
    {"PowerLightAmp", {.power = Power::Visor}},
};

void add_health(Level& level, Player& player, int amount) {
    if (player.health <= 0) return;
    const int limit = std::max(player.health, usual_health_limit);
    level.actors[player.body].health = player.health = std::min(player.health + amount, limit);
}

Weapon best_owned_weapon(const Level& level, const Player& player) {
    if (const Weapon best = best_weapon(level, player); player.weapons[best]) return best;
    for (const Weapon weapon : level.defs().weapons.ids()) {
        if (player.weapons[weapon]) return weapon;
    }
    return Weapon::None;
}

}  // namespace

std::optional<InventoryItem> inventory_item(const defs::Definitions& defs, std::string_view name) {
    for (const auto& [class_name, item] : abstract_items) {
        if (equal_ignoring_case(class_name, name)) return item;
    }
    const ThingType type = defs.thing_with_class(name);
    if (type == ThingType::None || !defs.things[type].flags.has(Flag::Item)) return std::nullopt;
    const defs::Pickup* pickup = defs.pickup(type);
    if (pickup == nullptr) return std::nullopt;
    return InventoryItem{.weapon = pickup->weapon,
                         .ammo = pickup->ammo,
                         .key = pickup->key,
                         .power = pickup->power,
                         .is_backpack = pickup->item == defs::Item::Backpack,
                         .pickup = pickup};
}

int count_inventory(const Player& player, const InventoryItem& item) {
    if (item.weapon != Weapon::None) return player.weapons[item.weapon] ? 1 : 0;
    if (item.ammo != Ammo::None) return player.ammo[item.ammo];
    if (item.key) return player.keys[*item.key] ? 1 : 0;
    if (item.power) return player.powers[*item.power] != 0 ? 1 : 0;
    if (item.is_backpack) return player.backpack ? 1 : 0;
    return item.is_health ? player.health : item.is_armor ? player.armor : 0;
}

int inventory_limit(const Player& player, const InventoryItem& item) {
    if (item.ammo != Ammo::None) return player.capacity[item.ammo];
    return item.is_health ? usual_health_limit : item.is_armor ? usual_armor_limit : 1;
}

void give_inventory(Level& level, Player& player, const InventoryItem& item, int amount) {
    if (amount <= 0) return;
    amount = std::min(amount, largest_amount);
    // A gift does not change the weapon in hand.
    const Weapon next_weapon = player.next_weapon;
    if (item.ammo != Ammo::None) {
        give_ammo(level, player, item.ammo, amount);
    } else if (item.weapon != Weapon::None) {
        player.weapons[item.weapon] = true;
        const Ammo ammo = level.defs().weapons[item.weapon].ammo;
        if (ammo != Ammo::None)
            give_ammo(level, player, ammo, supply_of(level, ammo).amounts[defs::AmmoAmount::Weapon]);
    } else if (item.is_health || (item.pickup != nullptr && item.pickup->health != 0)) {
        add_health(level, player, amount);
    } else if (item.is_armor) {
        player.armor = std::min(player.armor + amount, std::max(player.armor, usual_armor_limit));
        player.armor_class = std::max(player.armor_class, 1);
    } else if (item.key) {
        player.keys[*item.key] = true;
    } else if (item.power) {
        give_power(level, player, *item.power);
    } else if (player.health > 0) {
        const bool adds_one =
            item.pickup->item == defs::Item::HealthBonus || item.pickup->item == defs::Item::ArmorBonus;
        const int times = adds_one ? std::min(amount, usual_armor_limit) : 1;
        for (int i = 0; i < times; ++i) give_special_item(level, player, item.pickup->item);
    }
    player.next_weapon = next_weapon;
}

void take_inventory(Level& level, Player& player, const InventoryItem& item, int amount) {
    if (amount <= 0) return;
    if (item.weapon != Weapon::None) player.weapons[item.weapon] = false;
    if (item.ammo != Ammo::None) player.ammo[item.ammo] -= std::min(amount, player.ammo[item.ammo]);
    if (item.key) player.keys[*item.key] = false;
    if (item.power) player.powers[*item.power] = 0;
    if (item.power == Power::Invisibility) level.actors[player.body].flags.remove(Flag::Shadow);
    if (item.is_armor && (player.armor -= std::min(amount, player.armor)) == 0) player.armor_class = 0;
    if (item.is_backpack && std::exchange(player.backpack, false)) {
        for (const Ammo ammo : level.defs().ammo.ids())
            player.ammo[ammo] = std::min(player.ammo[ammo], player.capacity[ammo] /= 2);
    }
}

void clear_inventory(Level& level, Player& player) {
    for (const Power power : every<Power>) take_inventory(level, player, {.power = power}, 1);
    take_inventory(level, player, {.is_armor = true, .is_backpack = true}, INT32_MAX);
    player.weapons = {};
    player.ammo = {};
    player.keys = {};
}

void hold_owned_weapon(Level& level, Player& player) {
    if (player.next_weapon != Weapon::None && !player.weapons[player.next_weapon]) player.next_weapon = Weapon::None;
    if (!player.weapons[player.weapon]) {
        for (WeaponLayer& layer : player.layers) layer.state = StateId::None;
        player.extra_light = 0;
        const Weapon next = player.next_weapon != Weapon::None ? player.next_weapon : best_owned_weapon(level, player);
        if (next == Weapon::None) return;
        player.weapon = next;
    }
    if (player.layers[Layer::Weapon].state != StateId::None) return;
    if (player.next_weapon != Weapon::None) player.weapon = player.next_weapon;
    raise_weapon(level, player);
}

}  // namespace gehenna::sim
