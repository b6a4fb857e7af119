#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Starts the sector's light or timed door, and counts its secret.
void start_sector_type(Level& level, SectorId sector);

/// Damage, secrets and exits, for a player who stands on the floor of their sector.
void affect_player_in_sector(Level& level, Player& player);
/// Counts down the damage that hazardous sectors have built up, which hurts while there is much of it.
void suffer_hazard(Level& level, Player& player);
/// Heretic's wind, for a player's body that is on the move.
void blow_player(const Level& level, Actor& body);
void affect_monster_in_sector(Level& level, Actor& actor);

}  // namespace gehenna::sim
