#include "sim/things/spawning.hpp"

#include <utility>

#include "sim/actors/actors.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/actors/respawn.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/move.hpp"
#include "sim/sounds.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

constexpr Fixed spawn_fog_height = 32_units;

bool may_spawn(const Level& level, ThingType type) {
    return type != ThingType::None && !(level.settings().no_monsters && is_monster_type(level, type));
}

/// Whether `actor` fits where it is. It picks nothing up.
bool has_room(Level& level, Actor& actor) {
    const defs::ThingFlags flags = actor.flags;
    actor.flags.remove(Flag::PicksUp);
    const bool clear = check_position(level, actor, actor.position);
    actor.flags = flags;
    return clear && actor.z >= actor.floor && actor.top() <= actor.ceiling;
}

bool keep_if_room(Level& level, Actor& actor) {
    if (has_room(level, actor)) return true;
    remove_actor(level, actor);
    return false;
}

bool launch_from(Level& level, const Actor& spot, ThingType type, const defs::action::thing::Launch& action,
                 const Actor* target) {
    Actor& shot = spawn(level, type, spot.position, spot.z);
    set_tid(level, shot, action.new_tid);
    play_sound(level, level.thing(shot).see_sound, shot);
    shot.flags.set(Flag::NoGravity, !action.falls);
    if (action.falls && !is_monster(shot)) shot.flags.add(Flag::LowGravity);
    shot.flags.add(Flag::Dropped);
    shot.target = spot.id;
    shot.angle = action.angle;
    shot.climb = action.climb;
    if (target != nullptr) {
        shot.angle = angle_to(shot, *target);
        shot.climb = action.speed * ((target->z + target->height / 2 - shot.z) / distance_between(shot, *target));
    }
    shot.velocity = direction(shot.angle) * action.speed;
    return shot.is(Flag::Missile) ? launch(level, shot) : keep_if_room(level, shot);
}

}  // namespace

Actor* spawn_if_room(Level& level, const SpawnRequest& request) {
    if (!may_spawn(level, request.type)) return nullptr;
    Actor& actor = spawn(level, request.type, request.position, request.z);
    if (!request.forced && !keep_if_room(level, actor)) return nullptr;
    actor.angle = request.angle;
    if (request.fog) spawn_fog(level, request.position, actor.z + spawn_fog_height);
    set_tid(level, actor, request.tid);
    // dsda-doom leaves these out of the totals, but maps with scripts ask for them, and were made for ZDoom.
    if (level.context.scripts != nullptr) {
        level.totals.kills += actor.is(Flag::CountsAsKill) && !actor.is(Flag::Friend) ? 1 : 0;
        level.totals.items += actor.is(Flag::CountsAsItem) ? 1 : 0;
    }
    // So that an item does not come back in deathmatch.
    actor.flags.add(Flag::Dropped);
    return &actor;
}

bool move_if_room(Level& level, Actor& actor, Vec2 position, Fixed z, bool fog) {
    const Actor before = actor;
    const SectorId sector = level.map().sector_at(position);
    shift(level, actor, position);
    actor.z = z;
    actor.floor = actor.ledge = level.floor(sector);
    actor.ceiling = level.ceiling(sector);
    if (!has_room(level, actor)) {
        shift(level, actor, before.position);
        actor.z = before.z;
        actor.floor = before.floor;
        actor.ledge = before.ledge;
        actor.ceiling = before.ceiling;
        return false;
    }
    place(level, actor, position);
    ++actor.jumps;
    if (level.is_own_body(actor)) level.players()[actor.player].eye_z += z - before.z;
    if (fog) {
        spawn_fog(level, before.position, before.floor);
        spawn_fog(level, position, actor.floor);
    }
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::thing::Spawn& action) {
    const ThingType type = level.defs().thing_with_spawn_number(action.spawn_number);
    const int spawned_before = level.spawned;
    bool any = false;
    for_each_with_tid(level, action.spot, activation.actor, [&](const Actor& spot) {
        // A new thing that is given its spot's id counts as a spot too. If solid, it is in the way of a second one.
        if (spot.number > spawned_before && !spot.is(Flag::Solid)) return;
        any |= spawn_if_room(level, {.type = type,
                                     .position = spot.position,
                                     .z = spot.z,
                                     .angle = action.angle.value_or(spot.angle),
                                     .tid = action.new_tid,
                                     .fog = action.fog}) != nullptr;
    });
    return any;
}

bool launch_things(Level& level, Actor* activator, const defs::action::thing::Launch& action, ThingType type) {
    if (!may_spawn(level, type)) return false;
    const int spawned_before = level.spawned;
    bool any = false;
    for_each_with_tid(level, action.spot, activator, [&](const Actor& spot) {
        if (spot.number > spawned_before) return;
        const auto fire_at = [&](const Actor* target) { any |= launch_from(level, spot, type, action, target); };
        if (action.target.value_or(0) == 0) return fire_at(action.target ? activator : nullptr);
        for_each_with_tid(level, *action.target, nullptr, [&](const Actor& target) {
            if (target.number <= spawned_before) fire_at(&target);
        });
    });
    return any;
}

bool start(Level& level, const Activation& activation, const defs::action::thing::Launch& action) {
    return launch_things(level, activation.actor, action, level.defs().thing_with_spawn_number(action.spawn_number));
}

bool start(Level& level, const Activation& activation, const defs::action::thing::Move& action) {
    Actor* actor = find_by_tid(level, action.tid, activation.actor);
    const Actor* spot = find_by_tid(level, action.destination);
    return actor != nullptr && spot != nullptr && move_if_room(level, *actor, spot->position, spot->z, action.fog);
}

}  // namespace gehenna::sim
