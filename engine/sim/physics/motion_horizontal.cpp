#include "sim/actors/actors.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/physics/friction.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/slide.hpp"
#include "sim/players/free_movement.hpp"
#include "sim/specials/sector_types.hpp"

namespace gehenna::sim {
namespace {

constexpr Fixed top_speed = 30_units;

bool needs_halving(const Level& level, Vec2 move) {
    constexpr Fixed longest = top_speed / 2;
    return move.x > longest || move.y > longest ||
           (level.rules().halves_fast_moves_all_ways && (move.x < -longest || move.y < -longest));
}

/// Mirrors the velocity in `wall`. Under gravity, half of the rebound is lost.
void rebound_from_wall(Actor& actor, const Ray& wall) {
    const int east = wall.delta.x.to_int();
    const int north = wall.delta.y.to_int();
    const int length_squared = std::max(east * east + north * north, 1);
    const Vec2 along = wall.delta * ((actor.velocity.x * east + actor.velocity.y * north) / length_squared);
    actor.velocity = along * 2 - actor.velocity;
    if (!actor.is(Flag::NoGravity)) actor.velocity = (actor.velocity + along) / 2;
}

/// Returns false if the actor vanished into the sky.
bool meet_obstacle(Level& level, Actor& actor) {
    const LineId wall = level.scratch.probe.blocking_line;
    const bool skids =
        level.rules().friction_by_sector && !actor.is_player() && wall != LineId::None && is_on_ice(level, actor);
    if (!actor.is(Flag::Missile) && (actor.is(Flag::Bounces) || skids)) {
        if (wall == LineId::None) {
            actor.velocity = {};
        } else {
            rebound_from_wall(actor, level.line(wall).ray);
        }
    } else if (actor.is_player()) {
        slide(level, actor);
    } else if (!actor.is(Flag::Missile)) {
        actor.velocity = {};
    } else if (hits_sky_wall(level, actor) || level.is_horizon(wall)) {
        remove_actor(level, actor);
        return false;
    } else {
        explode_missile(level, actor);
    }
    return true;
}

}  // namespace

bool hits_sky_wall(const Level& level, const Actor& missile) {
    const LineId line = level.scratch.probe.ceiling_line;
    if (line == LineId::None) return false;
    const SectorId behind = level.line(line).back;
    return behind != SectorId::None && level.has_sky(behind) &&
           (level.rules().sky_walls_swallow_all || missile.z > level.ceiling(behind));
}

void move_horizontally(Level& level, Actor& actor) {
    level.scratch.probe.blocking_actor = ActorId::None;
    if (!actor.velocity) {
        if (actor.is(Flag::Charging)) stop_charging(level, actor);
        return;
    }
    if (actor.is_player()) blow_player(level, actor);
    actor.velocity = {std::clamp(actor.velocity.x, -top_speed, top_speed),
                      std::clamp(actor.velocity.y, -top_speed, top_speed)};
    const Vec2 start = actor.position;
    // The second half is tried even after the first was blocked.
    for (Vec2 left = actor.velocity; left;) {
        const bool halved = needs_halving(level, left);
        const Vec2 step = halved ? left / 2 : left;
        left = halved ? left >> 1 : Vec2{};
        if (!try_move(level, actor, actor.position + step, Dropoff::Allowed) && !meet_obstacle(level, actor)) return;
    }
    if (actor.is({Flag::Missile, Flag::Charging})) return;
    if (is_supported(actor) || (actor.is_player() && level.players()[actor.player].flying)) {
        apply_friction(level, actor, start);
    } else if (actor.is_player()) {
        apply_air_friction(level, actor);
    }
}

}  // namespace gehenna::sim
