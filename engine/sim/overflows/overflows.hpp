#pragma once

#include "sim/level.hpp"

// What DOS Doom's reads and writes past the ends of its arrays did to play. Here each is bounded and safe.

namespace gehenna::sim {

/// The list of special lines under a mover held 8. Call this when `line` has been added to it.
void overflow_touched_specials(Level& level, LineId line);

/// The list of intercepts held 128. Call this for each one found, counting from 0.
void overflow_intercepts(Level& level, int index, const Intercept& intercept);

/// A short REJECT ran on into the header of the next block of memory, which held the sectors' lists of lines.
void overflow_short_reject(const map::Map& map, std::vector<std::uint8_t>& bits);

/// The list of higher neighbouring floors held 20, and the 22nd replaced the height that they are compared with.
constexpr bool overflows_onto_threshold(int neighbours_found) {
    return neighbours_found == 22;
}

/// The way from a respawning player to their fog. From 180 degrees on, the angle indexed before its table.
Vec2 overflowed_fog_direction(Angle angle);

/// A donut whose ring has a one-sided line read its outer floor from address 0.
scene::Plane overflowed_donut_floor(Level& level);

/// Using a door whose sector a lift holds took the lift for a door, and wrote its direction over the lift's wait.
inline void overflow_door_onto_lift(Lift& lift) {
    lift.wait = -1;
}

/// Stairs left their crush field as they found it in memory.
inline constexpr Crushing overflowed_stair_crush{Crushing::Kind::HurtsAndYields};

/// A weapon that needs no ammunition had the type 5, two past the counts and into the capacities.
inline int& overflowed_ammo(Player& player) {
    return player.capacity[Ammo::Shells];
}

}  // namespace gehenna::sim
