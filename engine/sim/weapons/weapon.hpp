#pragma once

#include "sim/level.hpp"

// The weapon in a player's hands: raising, lowering, and pulling the trigger.

namespace gehenna::sim {

/// One layer of one player's weapon, whose state is running an action.
struct WeaponContext {
    Level& level;
    Player& player;
    Layer layer;

    Actor& body() const { return level.actors[player.body]; }
    WeaponLayer& sprite() const { return player.layers[layer]; }
};

/// Enters `state` and any that follow it at once, running their actions. `StateId::None` hides the layer.
void set_weapon_state(Level& level, Player& player, Layer layer, StateId state);
void run_weapon(Level& level, Player& player);

/// Starts to bring up the next weapon, or the same one if there is none.
void raise_weapon(Level& level, Player& player);
void lower_weapon(Level& level, Player& player);

/// Whether the weapon can fire. If not, under Doom's rules it is put away for the best that can.
bool check_ammo(Level& level, Player& player);
/// Whether attack is held by a living player who is not changing weapon.
bool wants_to_refire(const Player& player);

}  // namespace gehenna::sim
