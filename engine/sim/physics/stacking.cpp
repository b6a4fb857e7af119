#include "sim/physics/blockmap.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/move.hpp"

// Where MAPINFO lets things pass over one another, they can also stand on one another.

namespace gehenna::sim {
namespace {

/// The first solid thing that `actor` would be touching at the height `z`.
Actor* thing_in_the_way(Level& level, const Actor& actor, Fixed z) {
    Actor* found = nullptr;
    all_actors_near(level, actor.box(), [&](Actor& other) {
        const Vec2 gap = other.position - actor.position;
        const bool near = std::max(abs(gap.x), abs(gap.y)) < other.radius + actor.radius;
        if (near && &other != &actor && other.is(Flag::Solid) && z <= other.top() && z + actor.height >= other.z) {
            found = &other;
        }
        return found == nullptr;
    });
    return found;
}

/// Stops on top of `other`, or under it.
void stop_at(Level& level, Actor& actor, const Actor& other) {
    actor.climb = {};
    if (other.top() - actor.z > highest_step) return;
    if (Player* player = level.player_of(actor)) dip_view(*player, other.top() - actor.z);
    actor.z = other.top();
    actor.marks.add(Mark::OnThing);
}

/// In a map of Doom's format, dsda-doom has Heretic's rule: only a player rests on a thing, and rides another player.
void ride(Level& level, Actor& body, Actor& other) {
    if (body.climb.raw < 0) {
        body.marks.add(Mark::OnThing);
        body.climb = {};
    }
    Player* carrier = level.player_of(other);
    if (carrier == nullptr) return;
    body.velocity = other.velocity;
    if (other.z >= other.floor) return;
    body.z += other.floor - other.z;
    dip_view(*carrier, other.floor - other.z);
    other.z = other.floor;
}

}  // namespace

void move_vertically_among_things(Level& level, Actor& actor) {
    const Actor ahead = after_vertical_move(level, actor);
    if (actor.is(Flag::NoClip)) {
        // dsda-doom forgets to take back its trial move, so a player with noclip falls twice in a tic.
        actor.z = ahead.z;
        actor.climb = ahead.climb;
    }
    Actor* other = actor.is(Flag::NoClip) ? nullptr : thing_in_the_way(level, actor, ahead.z);
    if (other == nullptr) {
        move_vertically(level, actor);
        if (level.has_action_specials()) actor.marks.remove(Mark::OnThing);
    } else if (level.has_action_specials()) {
        stop_at(level, actor, *other);
    } else if (actor.is_player()) {
        ride(level, actor, *other);
    }
}

}  // namespace gehenna::sim
