#include "sim/physics/change_sector.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/move.hpp"

namespace gehenna::sim {
namespace {

/// Finds the actor's floor and ceiling again, and carries it with them. Returns whether it fits.
bool refit(Level& level, Actor& actor) {
    const bool standing = actor.z == actor.floor;
    check_position(level, actor, actor.position);
    const Probe& probe = level.scratch.probe;
    actor.floor = probe.floor;
    actor.ceiling = probe.ceiling;
    actor.ledge = probe.ledge;
    if (standing) {
        actor.z = actor.floor;
        unsettle(actor);
    } else if (actor.top() > actor.ceiling) {
        actor.z = actor.ceiling - actor.height;
    }
    return actor.ceiling - actor.floor >= actor.height;
}

void crush(Level& level, Actor& actor) {
    note_crushing(level, actor);
    hurt(level, actor, {level.scratch.sector_change.damage});
    Actor& blood = spawn(level, ThingType::Blood, actor.position, actor.z + actor.height / 2);
    blood.velocity.x = Fixed{level.draw_spread(Purpose::CrushBlood) << 12};
    blood.velocity.y = Fixed{level.draw_spread(Purpose::CrushBlood) << 12};
}

void refit_or_crush(Level& level, Actor& actor) {
    if (refit(level, actor)) return;
    if (actor.health <= 0) {
        set_state(level, actor, StateId::CrushedGibs);
        if (!level.rules().gibs_stay_solid) actor.flags.remove(Flag::Solid);
        actor.height = {};
        set_radius(level, actor, {});
    } else if (actor.is(Flag::Dropped)) {
        remove_actor(level, actor);
    } else if (actor.is(Flag::Touchy) && is_primed(level, actor)) {
        hurt(level, actor, {actor.health});
    } else if (actor.is(Flag::Shootable)) {
        level.scratch.sector_change.blocked = true;
        if (level.scratch.sector_change.damage > 0 && level.tic % 4 == 0) crush(level, actor);
    }
}

/// Crushing may change the list, and then the search starts again from its head.
void refit_touchers(Level& level, SectorId sector) {
    const TouchId& first = level.sector_play[sector].first_touch;
    for (TouchId id = first; id != TouchId::None; id = level.touches[id].next_in_sector)
        level.touches[id].visited = false;
    for (TouchId id = first; id != TouchId::None;) {
        Touch& touch = level.touches[id];
        const std::uint32_t changes = level.work.touch_changes;
        Actor& actor = level.actors[touch.actor];
        if (!std::exchange(touch.visited, true) && !actor.is(Flag::NoBlockmap)) refit_or_crush(level, actor);
        id = changes == level.work.touch_changes ? touch.next_in_sector : first;
    }
}

}  // namespace

bool change_sector(Level& level, SectorId sector, int damage) {
    if (level.rules().doom_floor_motion) return change_sector_by_cells(level, sector, damage);
    level.scratch.sector_change = {.damage = damage};
    refit_touchers(level, sector);
    return level.scratch.sector_change.blocked;
}

bool change_sector_by_cells(Level& level, SectorId sector, int damage) {
    level.scratch.sector_change = {.damage = damage};
    all_actors_in(level, level.index().sector_cells[sector], [&](Actor& actor) {
        refit_or_crush(level, actor);
        return true;
    });
    return level.scratch.sector_change.blocked;
}

}  // namespace gehenna::sim
