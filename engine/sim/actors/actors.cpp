#include "sim/actors/actors.hpp"

#include <fmt/core.h>

#include "sim/actors/actions.hpp"
#include "sim/actors/respawn.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

constexpr int most_actors = 1'000'000;

int tics_of(const Level& level, const defs::State& state) {
    const bool halved =
        level.settings().fast && state.halved_when_fast && (state.tics != 1 || level.rules().fast_frames_can_vanish);
    return halved ? state.tics >> 1 : state.tics;
}

}  // namespace

defs::ThingFlags flags_of(const Level& level, ThingType type) {
    defs::ThingFlags flags = level.defs().things[type].flags;
    if (!level.rules().mbf_things) {
        flags.remove({Flag::Touchy, Flag::Bounces, Flag::Friend});
    } else if (type == ThingType::Player) {
        flags.add(Flag::Friend);
    }
    return flags;
}

Actor& spawn(Level& level, ThingType type, Vec2 position, Fixed z) {
    if (level.actors.vacant.empty() && level.actors.size() >= most_actors) {
        throw Refusal(
            level.map().place, fmt::format("the level has over {} things", most_actors),
            fmt::format("look for a frame that keeps spawning thing {}", level.defs().things.number_of(type)));
    }
    const defs::Thing& thing = level.defs().things[type];
    const ActorId id = level.actors.add({});
    level.work.sight_obstacles.resize(level.actors.size(), SubsectorId::None);
    Actor& actor = level.actors[id];
    actor.id = id;
    actor.number = ++level.spawned;
    actor.type = type;
    actor.flags = flags_of(level, type);
    actor.marks.set(Mark::PassesOver, level.info().things_pass_over && actor.is(Flag::Solid));
    actor.gravity = level.info().gravity;
    actor.radius = thing.radius;
    actor.height = thing.height;
    actor.health = spawn_health(level, actor);
    actor.reaction_time = level.skill().instant_reaction ? 0 : thing.reaction_time;
    actor.next_look = level.draw(Purpose::FirstLook) % max_players;
    actor.state = thing.spawn;
    actor.tics = tics_of(level, level.state_of(actor));

    place(level, actor, position);
    actor.floor = actor.ledge = level.floor(actor.sector);
    actor.ceiling = level.ceiling(actor.sector);
    actor.z = z == on_floor ? actor.floor : z == on_ceiling ? actor.ceiling - actor.height : z;

    level.turns.push_back({.actor = id});
    if (type == ThingType::TeleportLanding) level.landings.push_back(id);
    join_team(level, actor);
    note_spawn(level, actor);
    return actor;
}

void remove_actor(Level& level, Actor& actor) {
    remember_taken_item(level, actor);
    unlist(level, actor);
    leave_team(level, actor);
    level.report.events.emplace_back(scene::SoundStopped{actor.number});
    if (level.rules().removal_forgets_targets) actor.target = actor.tracer = actor.last_enemy = ActorId::None;
    if (actor.type == ThingType::TeleportLanding) std::erase(level.landings, actor.id);
    if (actor.tid != 0) set_tid(level, actor, 0);
    level.thing_specials.erase(actor.number);
    actor.marks.add(Mark::Removed);
}

void set_state(Level& level, Actor& actor, StateId state) {
    StateGuard guard(level);
    const int reachable = level.defs().states[state].reachable;
    do {
        if (guard.entered() == reachable && level.rules().frame_loops_stop) return guard.report_loop(state);
        if (!guard.may_enter(state, actor.tics)) return;
        actor.state = state;
        if (state == StateId::None) return remove_actor(level, actor);
        const defs::State& entered = level.state_of(actor);
        actor.tics = tics_of(level, entered);
        if (entered.action != defs::Action::None) run_action(level, actor, entered);
        // Even if the action changed the state, one that takes no time leads on from here.
        state = entered.next;
    } while (actor.tics == 0);
}

StateGuard::StateGuard(Level& level) : level_(level) {
    if (level.work.state_depth++ == 0) level.work.state_changes = 0;
}

void StateGuard::report_loop(StateId state) const {
    if (!level_.report.problems.empty()) return;
    const int number = level_.defs().states.number_of(state);
    level_.report.problems.push_back(
        {Severity::Warning, {}, fmt::format("frame {} is in a loop that takes no time", number), "cutting it short"});
}

void StateGuard::cut_short(StateId state, int& tics) {
    // A loop stops for good, so that it costs only one tic. What it merely set off tries again in the next.
    constexpr int longest_honest_run = 100;
    tics = entered_ > longest_honest_run ? -1 : 1;
    level_.work.state_changes = most_changes;
    report_loop(state);
}

void stagger(Level& level, Actor& actor, Purpose purpose, int most) {
    actor.tics = std::max(actor.tics - (level.draw(purpose) & most), 1);
}

void stop_charging(Level& level, Actor& actor) {
    actor.flags.remove(Flag::Charging);
    halt(actor);
    set_state(level, actor, level.thing(actor).spawn);
}

}  // namespace gehenna::sim
