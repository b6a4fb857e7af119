#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Gives the player a new body at `start`. One who is reborn starts over with a pistol.
Actor& spawn_player(Level& level, Player& player, Start start);
/// Takes away what MAPINFO does not let a player bring into this level.
void apply_level_resets(const Level& level, Player& player);
/// At a free deathmatch start, chosen at random.
void spawn_for_deathmatch(Level& level, Player& player);
/// Brings a dead player back, in a game of several.
void respawn_player(Level& level, Player& player);
/// Takes away what does not pass an exit.
void finish_level(Player& player);

}  // namespace gehenna::sim
