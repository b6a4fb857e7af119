#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Whether its flags put a thing in a game of this skill and mode.
bool belongs_in_game(const Level& level, const map::Thing& thing);

/// Spawns the things that the map has for this skill and mode, and notes its starts.
void spawn_map_things(Level& level);
/// For a level whose things were spawned without their ids and specials, and without map spots and their kind.
void add_tids_and_map_spots(Level& level);

/// `ThingType::None` if nothing has that number.
ThingType type_of(const Level& level, const map::Thing& thing);

/// Spawns at the position, height and angle of `thing`, the map's thing number `index`.
Actor& spawn_as_placed(Level& level, ThingType type, const map::Thing& thing, int index);

/// Maps give degrees, and play rounds them toward zero to eighths of a turn.
constexpr Angle facing(int degrees) {
    return 45_degrees * (degrees / 45);
}

}  // namespace gehenna::sim
