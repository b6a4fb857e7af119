#pragma once

#include "sim/level.hpp"

// From Boom on, each actor knows every sector that it overlaps, and each sector those actors. The newest come first.

namespace gehenna::sim {

void update_touches(Level& level, Actor& actor);
void drop_touches(Level& level, Actor& actor);

inline void for_each_touched_sector(const Level& level, const Actor& actor, auto visit) {
    for (TouchId id = actor.first_touch; id != TouchId::None; id = level.touches[id].next_of_actor) {
        visit(level.touches[id].sector);
    }
}

/// `visit` must not move, spawn or remove anything.
inline void for_each_toucher(Level& level, SectorId sector, auto visit) {
    for (TouchId id = level.sector_play[sector].first_touch; id != TouchId::None;
         id = level.touches[id].next_in_sector) {
        visit(level.actors[level.touches[id].actor]);
    }
}

/// A copy of the sector's list, for a search that may move things.
std::vector<ActorId> actors_touching(const Level& level, SectorId sector);

}  // namespace gehenna::sim
