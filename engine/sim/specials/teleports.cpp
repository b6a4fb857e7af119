#include "sim/specials/teleports.hpp"

#include "sim/actors/respawn.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/sides.hpp"
#include "sim/players/view.hpp"

namespace gehenna::sim {
namespace {

const Actor* find_landing(const Level& level, int tag) {
    for (const SectorId sector : level.index().sectors_tagged(tag)) {
        for (const ActorId landing : level.landings) {
            if (level.actors[landing].sector == sector) return &level.actors[landing];
        }
    }
    return nullptr;
}

bool teleport_with_fog(Level& level, Actor& actor, const Actor& landing) {
    const Vec2 from = actor.position;
    const Fixed from_z = actor.z;
    if (!teleport_move(level, actor, landing.position, false)) return false;
    if (!level.rules().teleport_keeps_height) actor.z = actor.floor;
    spawn_fog(level, from, from_z);
    spawn_fog(level, landing.position + direction(landing.angle) * 20, actor.z);
    actor.angle = landing.angle;
    halt(actor);
    if (actor.is_player()) actor.reaction_time = 18;
    if (level.is_own_body(actor)) {
        Player& player = level.players()[actor.player];
        player.eye_z = actor.z + player.eye_height;
        player.effort = {};
    }
    return true;
}

/// Turns the traveller and its momentum, and brings a player's eyes along.
void arrive_silently(Level& level, Actor& actor, Angle turn, Fixed z) {
    actor.z = z;
    actor.angle += turn;
    actor.velocity = rotated(actor.velocity, turn);
    if (!level.is_own_body(actor)) return;
    Player& player = level.players()[actor.player];
    const Fixed climb = std::exchange(player.eye_climb, {});
    update_view(level, player);
    player.eye_climb = climb;
}

bool teleport_silently(Level& level, Actor& actor, const Ray& entry, const Actor& landing) {
    const Fixed height = actor.z - actor.floor;
    const Vec2 velocity = actor.velocity;
    if (!teleport_move(level, actor, landing.position, false)) return false;
    actor.velocity = velocity;
    arrive_silently(level, actor, angle_of(entry.delta) - landing.angle + 90_degrees, actor.floor + height);
    return true;
}

/// Rounding may leave a point on the wrong side of the line that it was placed on.
Vec2 nudged_to_side(const Level& level, Vec2 point, const Ray& line, bool behind) {
    for (int nudge = 0; nudge < 10 && behind_line(level, point, line) != behind; ++nudge) {
        if (abs(line.delta.x) > abs(line.delta.y)) {
            point.y.raw += (line.delta.x.raw < 0) != behind ? 1 : -1;
        } else {
            point.x.raw += (line.delta.y.raw < 0) != behind ? -1 : 1;
        }
    }
    return point;
}

bool teleport_to_line(Level& level, Actor& actor, const Ray& entry, const map::Line& exit, bool reversed) {
    const Vec2 offset = actor.position - entry.from;
    const Fixed along = abs(entry.delta.x) > abs(entry.delta.y) ? offset.x / entry.delta.x : offset.y / entry.delta.y;
    const Vec2 spot = exit.ray.to() - exit.ray.delta * (reversed ? 1_units - along : along);
    // A player who will step down starts on the high side, so that the view does not jolt.
    const bool steps_down = level.floor(exit.front) < level.floor(exit.back);
    const bool behind = reversed || (steps_down && level.is_own_body(actor));
    const Fixed height = actor.z - actor.floor;
    if (!teleport_move(level, actor, nudged_to_side(level, spot, exit.ray, behind), false)) return false;
    const Angle turn = angle_of(exit.ray.delta) - angle_of(entry.delta) + (reversed ? 0_degrees : 180_degrees);
    arrive_silently(level, actor, turn, level.floor(steps_down ? exit.back : exit.front) + height);
    return true;
}

}  // namespace

bool start(Level& level, const Activation& activation, defs::action::Teleport action) {
    using enum defs::action::Teleport::Kind;
    if (activation.actor == nullptr || activation.line == LineId::None) return false;
    Actor& actor = *activation.actor;
    if (activation.from_behind || actor.is(Flag::Missile)) return false;
    const Ray& entry = level.line(activation.line).ray;
    if (action.kind == Fog || action.kind == Silent) {
        const Actor* landing = find_landing(level, activation.tag);
        if (landing == nullptr) return false;
        return action.kind == Fog ? teleport_with_fog(level, actor, *landing)
                                  : teleport_silently(level, actor, entry, *landing);
    }
    for (const LineId exit : level.index().lines_tagged(activation.tag)) {
        if (exit == activation.line || level.line(exit).back == SectorId::None) continue;
        return teleport_to_line(level, actor, entry, level.line(exit), action.kind == ToLineReversed);
    }
    return false;
}

}  // namespace gehenna::sim
