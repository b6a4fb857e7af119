#pragma once

#include "sim/level.hpp"

// How a monster finds someone to go for. Each search sets its target and returns true if it found one.

namespace gehenna::sim {

enum class FieldOfView : std::uint8_t { Ahead, AllAround };

/// A friend looks for a player to follow.
bool find_player(Level& level, Actor& monster, FieldOfView view);
/// Tries players and the other side's monsters, in the order that its own side prefers.
bool find_target(Level& level, Actor& monster, FieldOfView view);
/// Takes on the attacker of a badly hurt one of its own side.
bool find_friend_to_help(Level& level, Actor& monster);

/// MBF21: the first thing that `missile` can see and may home on, within `cells` blockmap cells. A `field` of 0 is all
/// around.
ActorId find_homing_target(Level& level, Actor& missile, Angle field, int cells);

}  // namespace gehenna::sim
