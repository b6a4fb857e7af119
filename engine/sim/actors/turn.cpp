#include "sim/actors/turn.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/respawn.hpp"
#include "sim/physics/motion.hpp"
#include "sim/specials/sector_types.hpp"

namespace gehenna::sim {
namespace {

void rest(Level& level, Actor& actor) {
    actor.marks.add(Mark::Armed);
    if (level.rules().things_topple && actor.z > actor.ledge && !actor.is(Flag::NoGravity)) {
        topple(level, actor);
    } else {
        actor.marks.remove(Mark::Falling);
        actor.gear = 0;
    }
}

}  // namespace

void take_turn(Level& level, Actor& actor) {
    bool bumped = false;
    if (actor.velocity || actor.is(Flag::Charging)) {
        move_horizontally(level, actor);
        actor.marks.remove(Mark::Scrolled);
        if (actor.removed()) return;
        bumped = level.scratch.probe.blocking_actor != ActorId::None && level.has_action_specials();
    }
    if (actor.z != actor.floor || actor.climb || bumped) {
        actor.marks.has(Mark::PassesOver) ? move_vertically_among_things(level, actor) : move_vertically(level, actor);
    } else if (level.rules().mbf_things && !actor.velocity && !is_sentient(level, actor)) {
        rest(level, actor);
    }
    if (level.rules().mbf21_features && !actor.removed()) affect_monster_in_sector(level, actor);
    if (actor.removed()) return;

    if (actor.tics == -1) {
        if (level.settings().respawn && actor.is(Flag::CountsAsKill)) await_respawn(level, actor);
    } else if (--actor.tics == 0) {
        set_state(level, actor, level.state_of(actor).next);
    }
}

}  // namespace gehenna::sim
