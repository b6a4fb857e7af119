#pragma once

#include <string_view>

#include "sim/level.hpp"

// What a player carries, by the names of ZDoom's classes: "Shotgun", "Clip", "RedCard", "PowerStrength".

namespace gehenna::sim {

/// What a class name stands for. At most one member is set, or else `pickup` with what it gives.
struct InventoryItem {
    Weapon weapon = Weapon::None;
    Ammo ammo = Ammo::None;
    std::optional<Key> key;
    std::optional<Power> power;
    bool is_health = false, is_armor = false, is_backpack = false;
    const defs::Pickup* pickup = nullptr;
};

std::optional<InventoryItem> inventory_item(const defs::Definitions& defs, std::string_view name);

int count_inventory(const Player& player, const InventoryItem& item);
int inventory_limit(const Player& player, const InventoryItem& item);
/// Without the message, sound or flash of a pickup.
void give_inventory(Level& level, Player& player, const InventoryItem& item, int amount);
void take_inventory(Level& level, Player& player, const InventoryItem& item, int amount);
void clear_inventory(Level& level, Player& player);

/// Scripts can take any weapon, even the fist. This puts away one that was taken, and raises one that is left, if any.
void hold_owned_weapon(Level& level, Player& player);

}  // namespace gehenna::sim
