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

Friction friction_under(const Level& level, const Actor& actor) {
    Friction friction;
    if (!feels_friction(level, actor)) return friction;
    for_each_touched_sector(level, actor, [&](SectorId sector) {
        const SectorPlay& play = level.sector_play[sector];
        if (!play.special.is(defs::SectorFlag::Friction)) return;
        const bool wading = actor.z <= water_surface(level, sector).value_or(Fixed::min());
        const bool muddier = play.friction.factor < friction.factor || friction.factor == normal_friction.factor;
        if (muddier && (actor.z <= level.floor(sector) || wading)) friction = play.friction;
    });
    return friction;
}

Friction friction_for_step(Level& level, Actor& actor) {
    Friction friction;
    if (level.rules().friction_by_sector) {
        friction = friction_under(level, actor);
    } else if (feels_friction(level, actor) && actor.friction.factor != normal_friction.factor) {
        friction = {actor.friction.factor, std::exchange(actor.friction.move_factor, normal_friction.move_factor)};
    }
    if (friction.factor < normal_friction.factor) {
        const int speed = rough_length(actor.velocity).raw;
        friction.move_factor = friction.move_factor << (speed > 60000 ? 3 : speed > 30000 ? 2 : speed > 15000 ? 1 : 0);
    }
    return friction;
}

bool is_on_ice(const Level& level, const Actor& actor) {
    if (level.rules().friction_by_sector) {
        return actor.z <= actor.floor && friction_under(level, actor).factor > normal_friction.factor;
    }
    return level.carried.on_ground && actor.friction.factor > normal_friction.factor;
}

void apply_friction(Level& level, Actor& actor, Vec2 start) {
    if (slides_off_step(level, actor)) return;
    const bool carried = actor.marks.has(Mark::Scrolled) && level.has_action_specials();
    if (slower_than(actor.velocity, 1_units / 16) && !carried && !is_driven(level, actor)) {
        come_to_rest(level, actor);
    } else if (level.rules().friction_by_sector) {
        actor.velocity = actor.velocity * friction_under(level, actor).factor;
        if (level.is_own_body(actor)) {
            Vec2& effort = level.players()[actor.player].effort;
            effort = effort * normal_friction.factor;
        }
    } else {
        const Fixed marked = std::exchange(actor.friction.factor, normal_friction.factor);
        const bool lets_go = level.rules().ice_lets_go_at_walls && actor.position == start;
        actor.velocity = actor.velocity * (lets_go ? normal_friction.factor : marked);
    }
}

}  // namespace gehenna::sim
