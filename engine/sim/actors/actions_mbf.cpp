#include "sim/actors/actions.hpp"
#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/monsters/attacks.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/actions.hpp"

namespace gehenna::sim {
namespace {

Angle from_whole_degrees(int degrees) {
    return {static_cast<std::uint32_t>((static_cast<std::uint64_t>(degrees) << 32) / 360)};
}

/// Explodes, and throws up a fireball toward each point of a grid as wide as its damage.
void mushroom(Level& level, Actor& actor, Fixed steepness, Fixed speed) {
    const int extent = std::min(level.thing(actor).damage, 4096);
    blast(level, actor, level.find(actor.target), 128, 128);
    for (int east = -extent; east <= extent; east += 8) {
        for (int north = -extent; north <= extent; north += 8) {
            Actor point = actor;
            point.position += {Fixed::from_int(east), Fixed::from_int(north)};
            point.z += (steepness ? steepness : 4_units) * rough_length({Fixed{east}, Fixed{north}}).raw;
            Actor& fireball = fire_missile_at(level, actor, point, ThingType::MancubusFireball);
            const Fixed scale = speed ? speed : 1_units / 2;
            fireball.velocity = fireball.velocity * scale;
            fireball.climb = fireball.climb * scale;
            fireball.flags.remove(Flag::NoGravity);
        }
    }
}

void spawn_above(Level& level, const Actor& maker, ThingType type, Fixed height) {
    if (type == ThingType::None) return;
    Actor& made = spawn(level, type, maker.position, maker.z + height);
    if (level.rules().spawned_things_take_sides) take_side_of(made, maker);
}

void scratch(Level& level, Actor& monster, int damage, SoundId sound) {
    face_target(level, monster);
    if (!in_melee_range(level, monster)) return;
    play_sound(level, sound, monster);
    hurt(level, level.actors[monster.target], {damage, &monster, &monster});
}

/// The lost soul of Doom's beta, which hurts from any distance.
void glare(Level& level, Actor& soul) {
    Actor* target = level.find(soul.target);
    if (target == nullptr || target->type == ThingType::LostSoul) return;
    play_sound(level, level.thing(soul).attack_sound, soul);
    face_target(level, soul);
    hurt(level, *target, {level.roll(Purpose::SoulSlam, 8) * level.thing(soul).damage, &soul, &soul});
}

}  // namespace

void run_mbf_action(Level& level, Actor& actor, const defs::State& state) {
    using enum defs::Action;
    const auto [first, second] = state.misc;
    const int damage = level.thing(actor).damage;
    switch (state.action) {
    case Detonate: return blast(level, actor, level.find(actor.target), damage, damage);
    case Mushroom:
        if (!level.rules().mushroom_takes_arguments) return mushroom(level, actor, {}, {});
        return mushroom(level, actor, Fixed{first}, Fixed{second});
    case Die: return hurt(level, actor, {actor.health});
    case Spawn: return spawn_above(level, actor, state.named_thing, Fixed::from_int(second));
    case Scratch: return scratch(level, actor, first, state.named_sound);
    case PlaySound: return play_sound(level, state.named_sound, actor, second != 0);
    case LineEffect:
        return run_line_effect(level, static_cast<std::int16_t>(first), static_cast<std::int16_t>(second), actor);
    case BetaSkullAttack:
        if (level.rules().mbf_things) glare(level, actor);
        break;
    case Stop:
        if (level.rules().mbf_things) halt(actor);
        break;
    case Turn: actor.angle += from_whole_degrees(first); break;
    case Face: actor.angle = from_whole_degrees(first); break;
    case RandomJump:
        if (level.draw(Purpose::RandomJump) < second) set_state(level, actor, state.named_state);
        break;
    default: break;
    }
}

}  // namespace gehenna::sim
