#include "sim/physics/move.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/contact_search.hpp"
#include "sim/physics/probe.hpp"
#include "sim/physics/sides.hpp"
#include "sim/specials/activate.hpp"

namespace gehenna::sim {
namespace {

bool clears_heights(Probe& probe, const Actor& actor) {
    if (probe.ceiling - probe.floor < actor.height) return false;
    probe.fits = true;
    return actor.is(Flag::Teleports) ||
           (probe.ceiling - actor.z >= actor.height && probe.floor - actor.z <= highest_step);
}

bool may_leave_heights(const Level& level) {
    const Probe& probe = level.scratch.probe;
    const auto may_leave_if_any = [&](LineId id) { return id == LineId::None || may_leave(level, level.line(id)); };
    return probe.may_unstick && may_leave_if_any(probe.ceiling_line) && may_leave_if_any(probe.floor_line);
}

bool ledge_allows(Level& level, const Actor& actor, Dropoff dropoff) {
    if (actor.is({Flag::DropsOff, Flag::Floats})) return true;
    const rules::Rules& rules = level.rules();
    Probe& probe = level.scratch.probe;
    const Fixed depth = probe.floor - probe.ledge;
    if (rules.ledges_block_monsters && !actor.marks.has(Mark::Scrolled)) return depth <= highest_step;
    if (rules.ledges_as_in_boom)
        return depth <= highest_step || (dropoff != Dropoff::Refused && !rules.boom_ledges_stop_momentum);

    const Actor* target = level.find(actor.target);
    const bool leaps =
        dropoff == Dropoff::AfterTarget && depth <= 128_units && target != nullptr && target->z <= probe.ledge;
    if (dropoff == Dropoff::Allowed || leaps) {
        probe.fell = !actor.is(Flag::NoGravity) && actor.z - probe.floor > highest_step;
        return true;
    }
    if (!rules.options.monkeys) return depth <= highest_step;
    return actor.floor - probe.floor <= highest_step && actor.ledge - probe.ledge <= highest_step;
}

/// A bouncing object cannot roll up a high step, nor a toppling one up more than its speed allows.
bool can_roll_up(const Level& level, const Actor& actor) {
    const Fixed rise = level.scratch.probe.floor - actor.z;
    if (actor.is(Flag::Bounces) && !actor.is({Flag::Missile, Flag::NoGravity}) && !is_sentient(level, actor) &&
        rise > 16_units) {
        return false;
    }
    const Vec2 velocity = actor.velocity;
    return !actor.marks.has(Mark::Falling) || rise <= velocity.x * velocity.x + velocity.y * velocity.y;
}

void commit_move(Level& level, Actor& actor, Vec2 position, SubsectorId subsector) {
    const Probe& probe = level.scratch.probe;
    actor.floor = probe.floor;
    actor.ceiling = probe.ceiling;
    actor.ledge = probe.ledge;
    place(level, actor, position, subsector);
}

void trigger_crossed_lines(Level& level, Actor& actor, Vec2 from) {
    Probe& probe = level.scratch.probe;
    // Doom counts down in the probe itself, which a teleport resets.
    int own_count = probe.special_count;
    int& left = level.has_action_specials() ? own_count : probe.special_count;
    while (left > 0) {
        const LineId id = probe.specials[--left];
        const Ray& ray = level.line(id).ray;
        const bool from_behind = behind_line(level, from, ray);
        if (from_behind != behind_line(level, actor.position, ray)) cross_line(level, id, actor, from_behind);
    }
}

/// For a move that failed.
void hit_touched_lines(Level& level, Actor& actor) {
    if (!level.has_action_specials() || actor.is({Flag::Teleports, Flag::NoClip})) return;
    const Probe& probe = level.scratch.probe;
    for (int i = probe.special_count; i-- > 0;) {
        const LineId id = probe.specials[i];
        hit_line(level, id, actor, behind_line(level, actor.position, level.line(id).ray));
    }
}

}  // namespace

bool check_position(Level& level, Actor& actor, Vec2 position) {
    return probe_position(level, actor, position, true) != SubsectorId::None;
}

bool try_move(Level& level, Actor& actor, Vec2 position, Dropoff dropoff) {
    Probe& probe = level.scratch.probe;
    probe.fits = probe.fell = false;
    const SubsectorId subsector = probe_position(level, actor, position, false);
    if (subsector == SubsectorId::None) {
        const Actor* blocker = level.find(probe.blocking_actor);
        if (blocker == nullptr || blocker->is_player() || !actor.is_player()) hit_touched_lines(level, actor);
        return false;
    }
    if (!actor.is(Flag::NoClip)) {
        if (!clears_heights(probe, actor)) {
            hit_touched_lines(level, actor);
            return may_leave_heights(level);
        }
        if (!ledge_allows(level, actor, dropoff) || !can_roll_up(level, actor)) return false;
    }
    const Vec2 from = actor.position;
    commit_move(level, actor, position, subsector);
    if (!actor.is({Flag::Teleports, Flag::NoClip})) trigger_crossed_lines(level, actor, from);
    return true;
}

bool teleport_move(Level& level, Actor& actor, Vec2 position, bool from_boss) {
    const Probe& probe = level.scratch.probe;
    const bool monsters_telefrag =
        level.info().monsters_telefrag ||
        (level.rules().any_monster_telefrags_on_map30 ? level.info().number.map == 30 : from_boss);
    begin_probe(level, actor, position);
    const SubsectorId subsector = ground_probe(level);
    const bool clear = all_contacts(level, actor, [&](Actor& other) {
        if (!other.is(Flag::Shootable)) return true;
        if (!actor.is_player() && !monsters_telefrag) return false;
        Actor* mover = level.find(probe.actor);
        hurt(level, other, {.amount = fatal_damage, .inflictor = mover, .source = mover});
        return true;
    });
    if (!clear) return false;
    commit_move(level, actor, position, subsector);
    ++actor.jumps;
    return true;
}

}  // namespace gehenna::sim
