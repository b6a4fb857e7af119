// The built-in functions that find, place and ask about actors.

#include <algorithm>

#include "core/text.hpp"
#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/physics/sight.hpp"
#include "sim/scripts/actors.hpp"
#include "sim/things/spawning.hpp"

namespace gehenna::sim {
namespace {

/// As ZDoom's bits: ACTOR_WORLD and the rest.
int classify(const Level& level, const Actor* actor, int tid) {
    constexpr int world = 1, player = 2, voodoo_doll = 8, monster = 16, alive = 32, dead = 64, missile = 128,
                  generic = 256;
    if (actor == nullptr) return tid == 0 ? world : 0;
    const int life = actor->health > 0 ? alive : dead;
    if (actor->is_player()) return player | life | (level.is_own_body(*actor) ? 0 : voodoo_doll);
    if (is_monster(*actor)) return monster | life;
    return actor->is(Flag::Missile) ? missile : generic;
}

/// For AAPTR_DEFAULT, AAPTR_TARGET and the rest.
ActorId pointed_at(const Level& level, const Actor* from, int selector) {
    constexpr int target = 2, tracer = 8, first_player = 0x40;
    for (int number = 0; number < max_players; ++number) {
        if (selector == first_player << number) return level.players()[number].body;
    }
    if (from == nullptr) return ActorId::None;
    return selector == 0        ? from->id
           : selector == target ? from->target
           : selector == tracer ? from->tracer
                                : ActorId::None;
}

StateId state_labelled(const defs::Thing& thing, const std::string& label) {
    const std::pair<std::string_view, StateId> labels[] = {
        {"Spawn", thing.spawn},     {"See", thing.see},     {"Pain", thing.pain},  {"Melee", thing.melee},
        {"Missile", thing.missile}, {"Death", thing.death}, {"XDeath", thing.gib}, {"Raise", thing.raise}};
    for (const auto& [name, state] : labels) {
        if (equal_ignoring_case(name, label)) return state;
    }
    return StateId::None;
}

int unused_tid(Level& level, const acs::Call& call) {
    constexpr int usual_first = 1 << 20;
    const int first = call[0] != 0 ? call[0] : usual_first;
    for (int tried = 0; call[1] <= 0 || tried < call[1]; ++tried) {
        call.machine.charge(1);
        if (first + tried != 0 && find_by_tid(level, first + tried) == nullptr) return first + tried;
    }
    return 0;
}

bool shows_flat(const Level& level, const acs::Call& call, const scene::Plane& plane) {
    return level.defs().textures.find_any_flat(call.text(1)) == plane.flat;
}

/// Stands in for an actor that is not there, to learn whether a function is one of those that ask.
constexpr Actor nobody;

/// Those that ask about one actor.
std::optional<int> ask_about(Level& level, const Actor& actor, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    const scene::Sector& sector = level.sectors[actor.sector];
    const Player* player = level.player_of(actor);
    switch (builtin) {
    case GetActorX: return actor.position.x.raw;
    case GetActorY: return actor.position.y.raw;
    case GetActorZ: return actor.z.raw;
    case GetActorVelX: return actor.velocity.x.raw;
    case GetActorVelY: return actor.velocity.y.raw;
    case GetActorVelZ: return actor.climb.raw;
    case GetActorFloorZ: return actor.floor.raw;
    case GetActorCeilingZ: return actor.ceiling.raw;
    case GetActorAngle: return in_turns(actor.angle);
    case GetActorPitch: return player != nullptr ? player->pitch.to_signed() >> Fixed::fraction_bits : 0;
    case GetActorViewHeight: return (player != nullptr ? player->eye_height : actor.height / 2).raw;
    case GetActorLightLevel: return sector.light;
    case CheckActorFloorTexture: return shows_flat(level, call, sector.floor);
    case CheckActorCeilingTexture: return shows_flat(level, call, sector.ceiling);
    case CheckActorClass: return equal_ignoring_case(level.thing(actor).class_name, call.text(1));
    case CheckActorState: return state_labelled(level.thing(actor), call.text(1)) != StateId::None;
    case GetActorFloorTexture:
        return call.machine.game.strings.value_of(level.defs().textures.flats[sector.floor.flat].name.view());
    default: return std::nullopt;
    }
}

/// Those that act on every actor with an id. Each gives how many it changed.
std::optional<int> act_on_each(Level& level, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    const auto each = [&](auto act) { return for_actors_asked_for(level, call, 0, act); };
    switch (builtin) {
    case SetActorAngle:
    case ChangeActorAngle: return each([&](Actor& actor) { actor.angle = angle_from_turns(call[1]); });
    case SetActorPitch:
    case ChangeActorPitch:
        return each([&](const Actor& actor) {
            constexpr int steepest = Fixed::one / 4 - 1;
            const int pitch = std::clamp<int>(static_cast<std::int16_t>(call[1]), -steepest, steepest);
            if (Player* player = level.player_of(actor)) player->pitch = angle_from_turns(pitch);
        });
    case SetActorVelocity:
        return each([&](Actor& actor) {
            if (const bool adds = call[4] != 0; !adds) halt(actor);
            actor.velocity += {call.fixed(1), call.fixed(2)};
            actor.climb += call.fixed(3);
        });
    case SetActorState:
        return each([&](Actor& actor) {
            const StateId state = state_labelled(level.thing(actor), call.text(1));
            if (state != StateId::None) set_state(level, actor, state);
            return state != StateId::None ? 1 : 0;
        });
    case SetThingSpecial:
        return each([&](const Actor& actor) { level.thing_specials.set(actor.number, special_in(level, call, 1)); });
    case ThingDamage2:
        return each([&](Actor& actor) {
            if (!actor.is(Flag::Shootable)) return 0;
            if (call[1] > 0) hurt(level, actor, {.amount = call[1], .source = activator_of(level, call)});
            return 1;
        });
    default: return std::nullopt;
    }
}

int any_sees(Level& level, const acs::Call& call) {
    constexpr int sight_steps = 50;
    bool seen = false;
    for_actors_asked_for(level, call, 0, [&](const Actor& looker) {
        for_actors_asked_for(level, call, 1, [&](const Actor& target) {
            call.machine.charge(sight_steps);
            seen = seen || can_see(level, looker, target);
        });
    });
    return seen ? 1 : 0;
}

}  // namespace

std::optional<int> call_actor_function(Level& level, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    Actor* actor = actor_asked_for(level, call);
    ActorId& activator = call.caller.activator.actor;
    switch (builtin) {
    case ActivatorTid: return activator_of(level, call) != nullptr ? activator_of(level, call)->tid : 0;
    case IsTidUsed: return call[0] != 0 && actor != nullptr;
    case UniqueTid: return unused_tid(level, call);
    case ClassifyActor: return classify(level, actor, call[0]);
    case CheckSight: return any_sees(level, call);
    case CheckClass: return level.defs().thing_with_class(call.text(0)) != ThingType::None;
    case GetActorClass:
        return call.machine.game.strings.value_of(actor != nullptr ? level.thing(*actor).class_name : "None");
    case SetActorPosition:
        return actor != nullptr &&
               move_if_room(level, *actor, {call.fixed(1), call.fixed(2)}, call.fixed(3), call[4] != 0);
    case SetActivator:
        activator = call[0] == 0 && call[1] == 0 ? ActorId::None : pointed_at(level, actor, call[1]);
        return activator != ActorId::None;
    case SetActivatorToTarget:
        if (actor == nullptr || actor->target == ActorId::None) return 0;
        activator = actor->target;
        return 1;
    default: break;
    }
    const std::optional<int> answer = ask_about(level, actor != nullptr ? *actor : nobody, builtin, call);
    if (!answer) return act_on_each(level, builtin, call);
    return actor != nullptr ? *answer : 0;
}

}  // namespace gehenna::sim
