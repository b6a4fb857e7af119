#include "sim/physics/probe.hpp"

#include "sim/overflows/overflows.hpp"
#include "sim/physics/contact.hpp"
#include "sim/physics/contact_search.hpp"
#include "sim/physics/line_health.hpp"
#include "sim/physics/middle_textures.hpp"
#include "sim/physics/sides.hpp"
#include "sim/specials/activate.hpp"

namespace gehenna::sim {
namespace {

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

}  // namespace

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

SubsectorId ground_probe(Level& level) {
    Probe& probe = level.scratch.probe;
    const SubsectorId subsector = level.index().locator.subsector_at(probe.position);
    const SectorId sector = level.map().bsp.subsectors[subsector].sector;
    probe.floor = probe.ledge = level.floor(sector);
    probe.ceiling = level.ceiling(sector);
    return subsector;
}

bool may_leave(const Level& level, const map::Line& line) {
    const Probe& probe = level.scratch.probe;
    return probe.may_unstick && crosses(level, line, level.actors[probe.actor].box());
}

void hit_line(Level& level, LineId id, Actor& actor, bool from_behind) {
    if (!level.has_action_specials()) return;
    push_line(level, id, actor, from_behind);
    strike_line(level, id, actor);
}

/// In a crowd most steps just bump into someone, so the sector is found only once something may read the heights.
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
    const bool clear_of_actors = all_contacts(level, actor, [&](Actor& other) {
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

}  // namespace gehenna::sim
