#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// A tic of a dead monster's wait to come back where it began.
void await_respawn(Level& level, Actor& corpse);

/// Notes an item that is being removed, where items respawn.
void remember_taken_item(Level& level, const Actor& item);
/// Brings back the oldest of those, after 30 seconds.
void respawn_item(Level& level);

/// A teleporter's flash and sound.
void spawn_fog(Level& level, Vec2 position, Fixed z);

}  // namespace gehenna::sim
