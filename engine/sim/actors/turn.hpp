#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// One tic of an actor: its momentum, then its state.
void take_turn(Level& level, Actor& actor);

struct IdleRules {
    bool corpses_respawn, mbf_things;
};

inline IdleRules idle_rules(const Level& level) {
    return {level.settings().respawn, level.rules().mbf_things};
}

/// Most actors, on most tics, only count down. This does that, or returns false if `take_turn` has more to do.
inline bool only_counts_down(Actor& actor, IdleRules rules) {
    const bool still =
        (actor.velocity.x.raw | actor.velocity.y.raw | actor.climb.raw | (actor.z - actor.floor).raw) == 0;
    if (!still || actor.is(Flag::Charging) || actor.removed() || actor.tics == 1) return false;
    if (rules.corpses_respawn && actor.is(Flag::CountsAsKill) && actor.tics == -1) return false;
    // From MBF on, a thing at rest may yet be armed, topple, or be killed by its sector.
    if (rules.mbf_things &&
        (actor.marks != Mark::Armed || actor.gear != 0 || actor.z > actor.ledge || actor.is(Flag::Shootable)))
        return false;
    actor.tics -= actor.tics != -1 ? 1 : 0;
    return true;
}

}  // namespace gehenna::sim
