#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Starts the sector's light or timed door, and counts its secret.
void start_sector_type(Level& level, SectorId sector);

/// Damage, secrets and exits, for a player who stands on the floor of their sector.
void affect_player_in_sector(Level& level, Player& player);
void affect_monster_in_sector(Level& level, Actor& actor);

}  // namespace gehenna::sim
