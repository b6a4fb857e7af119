#include "sim/physics/move.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/overflows/overflows.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/contact.hpp"
#include "sim/physics/line_health.hpp"
#include "sim/physics/middle_textures.hpp"
#include "sim/physics/sides.hpp"
#include "sim/specials/activate.hpp"

namespace gehenna::sim {
namespace {

void begin_probe(Level& level, const Actor& actor, Vec2 position) {
    Probe& probe = level.scratch.probe;
    probe.actor = actor.id;
    probe.picks_up = actor.is(Flag::PicksUp);
    probe.position = position;
    probe.box = Box::around(position, actor.radius);
    probe.ceiling_line = LineId::None;
    probe.special_count = 0;
    new_stamp(level);
}

/// Starts the probe's heights from the sector at its centre.
SubsectorId ground_probe(Level& level) {
    Probe& probe = level.scratch.probe;
    const SubsectorId subsector = level.index().locator.subsector_at(probe.position);
    const SectorId sector = level.map().bsp.subsectors[subsector].sector;
    probe.floor = probe.ledge = level.floor(sector);
    probe.ceiling = level.ceiling(sector);
    return subsector;
}

/// Visits the other actors that the probe's actor would be touching, at any height. A visit may change the probe.
bool all_actors_reached(Level& level, auto visit) {
    const Probe& probe = level.scratch.probe;
    const Actor* mover = &level.actors[probe.actor];
    Footprint::Reach reach(probe.position, mover->radius);
    const auto visit_if_reached = [&](ActorId id) {
        if (!level.work.footprints[id].may_be_within(reach) || id == probe.actor) return true;
        Actor& other = level.actors[id];
        const Vec2 gap = other.position - probe.position;
        if (std::max(abs(gap.x), abs(gap.y)) >= other.radius + mover->radius) return true;
        ++level.work.probe_depth;
        const bool goes_on = visit(other);
        --level.work.probe_depth;
        if (!goes_on) return false;
        mover = &level.actors[probe.actor];
        reach = {probe.position, mover->radius};
        return true;
    };
    return all_cells(level, level.grid.cells_under(probe.box, widest_radius),
                     [&](int cell) { return all_actor_ids_in_cell(level, cell, visit_if_reached); });
}

/// Whether the probe's actor is a player who may walk out of `line`, being stuck in it already.
bool may_leave(const Level& level, const map::Line& line) {
    const Probe& probe = level.scratch.probe;
    return probe.may_unstick && crosses(level, line, level.actors[probe.actor].box());
}

bool bars_monster(defs::LineFlags flags, const Actor& mover) {
    using enum map::LineFlag;
    if (mover.is_player() || mover.is(Flag::Friend)) return false;
    return flags.has({BlocksMonsters, mover.is(Flag::Floats) ? BlocksFloaters : BlocksLandMonsters});
}

void narrow_probe(Level& level, LineId id, bool at_railing) {
    Probe& probe = level.scratch.probe;
    Opening opening = measure_opening_for(level, id, level.actors[probe.actor]);
    // A railing stands on the higher floor, and so is no bar to one who comes from the lower.
    if (at_railing && opening.bottom == probe.floor) opening.bottom += 32_units;
    if (opening.top < probe.ceiling) {
        probe.ceiling = opening.top;
        probe.ceiling_line = probe.blocking_line = id;
    }
    if (opening.bottom > probe.floor) {
        probe.floor = opening.bottom;
        probe.floor_line = probe.blocking_line = id;
    }
    probe.ledge = std::min(probe.ledge, opening.lower_floor);

    if (level.lines[id].special == 0) return;
    if (probe.special_count == std::ssize(probe.specials)) probe.specials.emplace_back();
    probe.specials[probe.special_count++] = id;
    if (level.rules().options.overflows.spechit) overflow_touched_specials(level, id);
}

/// For a line that is in the way of `actor`.
void hit_line(Level& level, LineId id, Actor& actor, bool from_behind) {
    if (!level.has_action_specials()) return;
    push_line(level, id, actor, from_behind);
    strike_line(level, id, actor);
}

/// For a line that the probe's box crosses.
bool passes_line(Level& level, LineId id, const map::Line& line) {
    Probe& probe = level.scratch.probe;
    Actor& mover = level.actors[probe.actor];
    if (line.back == SectorId::None) {
        hit_line(level, id, mover, false);
        probe.blocking_line = id;
        const Vec2 step = probe.position - mover.position;
        return may_leave(level, line) && step.x * line.ray.delta.y > step.y * line.ray.delta.x;
    }
    using enum map::LineFlag;
    const defs::LineFlags flags = level.line_flags(id);
    const bool flies = mover.is({Flag::Missile, Flag::Bounces});
    const bool heeds_flags = !flies || flags.has({BlocksMissiles, BlocksEverything});
    if (heeds_flags && !flags.has(Railing)) {
        if (flies || flags.has(Blocking) || (mover.is_player() && flags.has(BlocksPlayers))) {
            hit_line(level, id, mover, false);
            return may_leave(level, line);
        }
        if (bars_monster(flags, mover)) return false;
    }
    narrow_probe(level, id, heeds_flags && flags.has(Railing));
    return true;
}

/// Returns the subsector at `position` if the way is clear, and else None. In a crowd most steps just bump into
/// someone, so the sector is found only once something may read the probe's heights.
SubsectorId probe_position(Level& level, Actor& actor, Vec2 position, bool needs_heights) {
    Probe& probe = level.scratch.probe;
    begin_probe(level, actor, position);
    probe.floor_line = probe.blocking_line = LineId::None;
    probe.blocking_actor = ActorId::None;
    probe.may_unstick = level.rules().players_leave_walls && level.is_own_body(actor);
    if (actor.is(Flag::NoClip)) return ground_probe(level);

    SubsectorId subsector = SubsectorId::None;
    const auto ground = [&] {
        if (subsector == SubsectorId::None) subsector = ground_probe(level);
    };
    if (needs_heights || level.work.probe_depth > 0 || actor.is({Flag::Missile, Flag::Charging, Flag::Bounces}))
        ground();
    const bool clear_of_actors = all_actors_reached(level, [&](Actor& other) {
        if (other.is({Flag::Item, Flag::Touchy})) ground();
        // Set first, as a move that the contact causes clears it for good.
        probe.blocking_actor = other.id;
        return passes_actor(level, other);
    });
    if (!clear_of_actors) return SubsectorId::None;
    probe.blocking_actor = ActorId::None;
    ground();
    if (level.rules().fresh_stamp_for_lines) new_stamp(level);
    const bool clear_of_lines = all_lines_through(
        level, probe.box, [&](LineId id, const map::Line& line) { return passes_line(level, id, line); });
    return clear_of_lines ? subsector : SubsectorId::None;
}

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
    const bool clear = all_actors_reached(level, [&](Actor& other) {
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
