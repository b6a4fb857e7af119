#pragma once

#include "sim/level.hpp"

// MBF's lists of friends and of enemies. Their order decides who is found first, and is state of its own.

namespace gehenna::sim {

inline Team side_of(const Actor& actor) {
    return actor.is(Flag::Friend) ? Team::Friends : Team::Enemies;
}
inline Team side_against(const Actor& actor) {
    return actor.is(Flag::Friend) ? Team::Enemies : Team::Friends;
}

/// Changes the flag alone; the lists catch up at the next `join_team`.
inline void take_side_of(Actor& actor, const Actor& model) {
    actor.flags.set(Flag::Friend, model.is(Flag::Friend));
}

/// Lists a living monster last on its side, and takes anything else off the lists.
void join_team(Level& level, Actor& actor);
void leave_team(Level& level, Actor& actor);

/// Lists anything first on its side, where helpers look first.
void call_for_help(Level& level, Actor& actor);
/// Lists anything last on its side, where hunters look last.
void send_to_back(Level& level, Actor& actor);
/// Moves all who are ahead of `actor` to the back, in order.
void rotate_team_to(Level& level, Actor& actor);

}  // namespace gehenna::sim
