#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/physics/motion.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

Fixed gravity_on(const Level& level, const Actor& actor) {
    return level.sector_play[actor.sector].gravity * actor.gravity * level.scripts.gravity;
}

/// The player whose view follows the steps and falls of `actor`.
Player* viewer_of(Level& level, const Actor& actor) {
    return level.rules().dolls_leave_view_alone && !level.is_own_body(actor) ? nullptr : level.player_of(actor);
}

bool detonates_on_landing(Level& level, Actor& actor) {
    if (!actor.is(Flag::Touchy) || !actor.marks.has(Mark::Armed) || actor.health <= 0) return false;
    hurt(level, actor, {actor.health});
    return true;
}

void hover_toward_target(const Level& level, Actor& actor) {
    if (!actor.is(Flag::Floats) || actor.is({Flag::Charging, Flag::Hovering}) || actor.target == ActorId::None) return;
    const Actor& target = level.actors[actor.target];
    const Fixed rise = target.z + (actor.height >> 1) - actor.z;
    if (distance_between(target, actor) < abs(rise) * 3) actor.z += rise.raw < 0 ? -hover_speed : hover_speed;
}

void land(Level& level, Actor& actor) {
    const bool charging = actor.is(Flag::Charging);
    if (charging && level.rules().souls_bounce_off_floors) actor.climb = -actor.climb;
    if (actor.climb.raw < 0) {
        Player* viewer = viewer_of(level, actor);
        const bool detonated = detonates_on_landing(level, actor);
        if (Player* player = level.player_of(actor); player != nullptr && !detonated) player->jump_delay = 7;
        if (!detonated && viewer != nullptr && actor.climb < -gravity_on(level, actor) * 8) {
            viewer->eye_climb = actor.climb >> 3;
            if (actor.health > 0 || level.rules().doom_sound_bugs) play_sound(level, SoundId::Oof, actor);
        }
        actor.climb = {};
    }
    actor.z = actor.floor;
    if (charging && level.rules().souls_bounce_late) actor.climb = -actor.climb;
}

void hit_ceiling(const Level& level, Actor& actor) {
    const bool charging = actor.is(Flag::Charging);
    if (charging && level.rules().souls_bounce_off_ceilings) actor.climb = -actor.climb;
    actor.climb = std::min(actor.climb, Fixed{});
    actor.z = actor.ceiling - actor.height;
    if (charging && !level.rules().souls_bounce_off_ceilings) actor.climb = -actor.climb;
}

void fall(const Level& level, Actor& actor) {
    const bool light = actor.is(Flag::LowGravity);
    if (!light && actor.is(Flag::NoGravity)) return;
    const Fixed pull = gravity_on(level, actor) >> (light ? 3 : 0);
    actor.climb -= actor.climb ? pull : pull * 2;
}

/// Hovers, falls, and stops at the floor and the ceiling.
void settle(Level& level, Actor& actor) {
    const auto explodes = [&] {
        if (!actor.is(Flag::Missile) || actor.is(Flag::NoClip)) return false;
        explode_missile(level, actor);
        return true;
    };
    hover_toward_target(level, actor);
    if (actor.z <= actor.floor) {
        land(level, actor);
        if (explodes()) return;
    } else {
        fall(level, actor);
    }
    if (actor.top() > actor.ceiling) {
        hit_ceiling(level, actor);
        explodes();
    }
}

/// What gravity adds to a bouncing thing's speed in `tics`.
Fixed weight_of(const Level& level, const Actor& actor, int tics = 1) {
    return gravity_on(level, actor) * tics / 256 * level.thing(actor).mass;
}

void bounce_off_floor(const Level& level, Actor& actor) {
    actor.climb = -actor.climb;
    if (actor.is(Flag::NoGravity)) return;
    const int percent_kept = !actor.is(Flag::Floats) ? 45 : actor.is(Flag::DropsOff) ? 85 : 70;
    actor.climb = actor.climb * (1_units * percent_kept / 100);
    if (abs(actor.climb) <= weight_of(level, actor, 4)) actor.climb = {};
}

void bounce_off_ceiling(Level& level, Actor& actor) {
    const bool sky = level.has_sky(actor.sector);
    if (sky && actor.is(Flag::Missile)) {
        remove_actor(level, actor);
    } else if (!sky || actor.is(Flag::NoGravity)) {
        actor.climb = -actor.climb;
    }
}

/// It met a floor or a ceiling that it was not heading for: a step, in effect.
void stop_bouncing(Level& level, Actor& actor) {
    actor.climb = {};
    if (!actor.is(Flag::Missile)) return;
    if (hits_sky_wall(level, actor)) {
        remove_actor(level, actor);
    } else {
        explode_missile(level, actor);
    }
}

void move_bouncing(Level& level, Actor& actor) {
    actor.z += actor.climb;
    if (actor.z <= actor.floor) {
        actor.z = actor.floor;
        if (actor.climb.raw < 0) {
            bounce_off_floor(level, actor);
            if (detonates_on_landing(level, actor)) return;
        } else {
            stop_bouncing(level, actor);
        }
    } else if (actor.top() >= actor.ceiling) {
        actor.z = actor.ceiling - actor.height;
        actor.climb.raw > 0 ? bounce_off_ceiling(level, actor) : stop_bouncing(level, actor);
    } else if (!actor.is(Flag::NoGravity)) {
        actor.climb -= weight_of(level, actor);
    }
    if (actor.is(Flag::Floats) && is_sentient(level, actor)) settle(level, actor);
}

}  // namespace

void dip_view(Player& player, Fixed rise) {
    player.eye_height -= rise;
    player.eye_climb = (standing_eye_height - player.eye_height) >> 3;
}

Actor after_vertical_move(const Level& level, const Actor& mover) {
    Actor actor = mover;
    actor.z += actor.climb;
    hover_toward_target(level, actor);
    if (actor.z <= actor.floor) {
        actor.z = actor.floor;
        actor.climb = std::max(actor.climb, Fixed{});
    } else {
        fall(level, actor);
    }
    if (actor.top() > actor.ceiling) {
        actor.z = actor.ceiling - actor.height;
        actor.climb = std::min(actor.climb, Fixed{});
    }
    return actor;
}

void move_vertically(Level& level, Actor& actor) {
    if (actor.is(Flag::Bounces) && actor.climb) return move_bouncing(level, actor);
    if (Player* viewer = viewer_of(level, actor); viewer != nullptr && actor.z < actor.floor) {
        dip_view(*viewer, actor.floor - actor.z);
    }
    actor.z += actor.climb;
    settle(level, actor);
}

}  // namespace gehenna::sim
