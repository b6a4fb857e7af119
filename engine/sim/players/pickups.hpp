#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Up to full health. Returns whether the player needed any.
bool give_health(Level& level, Player& player, int points);

enum class ItemSource : bool { Placed, Dropped };

/// Picks `item` up, if `toucher` is a living player within reach of it who has a use for it.
void touch_item(Level& level, Actor& toucher, Actor& item);

/// What such a thing gives while it shows `sprite`. Null if nothing.
const defs::Pickup* pickup_of(const Level& level, const defs::Thing& thing, SpriteId sprite);
/// Gives that. Returns whether the item is used up.
bool give_item(Level& level, Player& player, const defs::Thing& thing, SpriteId sprite, ItemSource source);
/// Only keys, powers, the backpack and the two suits of armor can be had.
bool has_item(const Player& player, defs::ItemType type);
/// Returns whether it was of use.
bool give_special_item(Level& level, Player& player, defs::Item item, ItemSource source = ItemSource::Placed);
/// Returns false for one that the player has and that does not run out.
bool give_power(Level& level, Player& player, Power power);

}  // namespace gehenna::sim
