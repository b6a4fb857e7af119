#include "sim/physics/friction.hpp"

#include "sim/actors/actors.hpp"
#include "sim/physics/touches.hpp"

namespace gehenna::sim {
namespace {

bool feels_friction(const Level& level, const Actor& actor) {
    return level.rules().options.variable_friction && !actor.is({Flag::NoClip, Flag::NoGravity});
}

bool slower_than(Vec2 velocity, Fixed limit) {
    return velocity.x > -limit && velocity.x < limit && velocity.y > -limit && velocity.y < limit;
}

/// Corpses and the like keep sliding while they are half over a step.
bool slides_off_step(const Level& level, const Actor& actor) {
    const bool loose =
        actor.is(Flag::Corpse) || actor.marks.has(Mark::Falling) || (actor.is(Flag::Bounces) && actor.z > actor.ledge);
    return loose && !slower_than(actor.velocity, 1_units / 4 + Fixed{1}) && actor.floor != level.floor(actor.sector);
}

bool is_driven(const Level& level, const Actor& actor) {
    if (!actor.is_player()) return false;
    const scene::Command& command = level.players()[actor.player].command;
    if (command.forward == 0 && command.strafe == 0) return false;
    return level.is_own_body(actor) || !level.rules().dolls_stop_alone ||
           (level.rules().scrolled_dolls_creep && actor.marks.has(Mark::Scrolled));
}

void come_to_rest(Level& level, Actor& actor) {
    if (Player* player = level.player_of(actor)) {
        Actor& body = level.actors[player->body];
        const bool running = body.state >= StateId::PlayerRun && body.state <= StateId::PlayerRunLast;
        if (running && (&body == &actor || !level.rules().dolls_leave_view_alone))
            set_state(level, body, StateId::PlayerStand);
        if (&body == &actor) player->effort = {};
    }
    actor.velocity = {};
}

}  // namespace

Footing footing_under(const Level& level, const Actor& actor) {
    Footing footing;
    if (!feels_friction(level, actor)) return footing;
    for_each_touched_sector(level, actor, [&](SectorId sector) {
        const SectorPlay& play = level.sector_play[sector];
        if (!play.special.is(defs::SectorFlag::Friction)) return;
        const bool wading = actor.z <= water_surface(level, sector).value_or(Fixed::min());
        const bool muddier = play.footing.friction < footing.friction || footing.friction == normal_footing.friction;
        if (muddier && (actor.z <= level.floor(sector) || wading)) footing = play.footing;
    });
    return footing;
}

Footing footing_for_step(Level& level, Actor& actor) {
    Footing footing;
    if (level.rules().friction_by_sector) {
        footing = footing_under(level, actor);
    } else if (feels_friction(level, actor) && actor.footing.friction != normal_footing.friction) {
        footing = {actor.footing.friction, std::exchange(actor.footing.grip, normal_footing.grip)};
    }
    if (footing.friction < normal_footing.friction) {
        const int speed = rough_length(actor.velocity).raw;
        footing.grip = footing.grip << (speed > 60000 ? 3 : speed > 30000 ? 2 : speed > 15000 ? 1 : 0);
    }
    return footing;
}

bool is_on_ice(const Level& level, const Actor& actor) {
    if (level.rules().friction_by_sector) {
        return actor.z <= actor.floor && footing_under(level, actor).friction > normal_footing.friction;
    }
    return level.carried.on_ground && actor.footing.friction > normal_footing.friction;
}

void apply_friction(Level& level, Actor& actor, Vec2 start) {
    if (slides_off_step(level, actor)) return;
    if (slower_than(actor.velocity, 1_units / 16) && !is_driven(level, actor)) {
        come_to_rest(level, actor);
    } else if (level.rules().friction_by_sector) {
        actor.velocity = actor.velocity * footing_under(level, actor).friction;
        if (level.is_own_body(actor)) {
            Vec2& effort = level.players()[actor.player].effort;
            effort = effort * normal_footing.friction;
        }
    } else {
        // Boom's ice lets go of a player who is pressed against a wall.
        const Fixed marked = std::exchange(actor.footing.friction, normal_footing.friction);
        actor.velocity = actor.velocity * (actor.position == start ? normal_footing.friction : marked);
    }
}

}  // namespace gehenna::sim
