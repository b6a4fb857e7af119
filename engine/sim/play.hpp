#pragma once

#include "scene/cheat.hpp"
#include "scene/scene.hpp"
#include "sim/level.hpp"

// All that a game asks of a level.

namespace gehenna::sim {

/// Replaces `level` with a new one on `context`, keeping what carries over. Throws `Refusal` if a player has no start.
void start_level(Level& level, LevelContext context);
/// Gives a level that was read from a save its context and its working memory.
void attach(Level& level, LevelContext context);

/// Brings a dead player back, in a game of several.
void respawn_player(Level& level, Player& player);
/// Takes away what does not pass an exit.
void finish_level(Player& player);

/// Runs one tic, on the commands that the players hold.
void run_tic(Level& level);

void apply_cheat(Level& level, Player& player, const scene::Cheat& cheat);
/// Applies the cheats that are in the command which the player holds.
void apply_command_cheats(Level& level, Player& player);
scene::Command complete_command(const Level& level, const Player& player, scene::Command command);

void describe(const Level& level, scene::World& world);
scene::Player describe(const Level& level, const Player& player);

}  // namespace gehenna::sim
