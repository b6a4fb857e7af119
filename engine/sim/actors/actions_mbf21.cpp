#include "sim/actors/actions.hpp"
#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/monsters/arch_vile.hpp"
#include "sim/monsters/attacks.hpp"
#include "sim/monsters/homing.hpp"
#include "sim/monsters/noise.hpp"
#include "sim/monsters/targets.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/sight.hpp"
#include "sim/sounds.hpp"
#include "sim/weapons/custom_attacks.hpp"

namespace gehenna::sim {
namespace {

/// Arguments: type, angle, forward, left and upward offsets, then velocities likewise.
void spawn_object(Level& level, const Actor& maker, ThingType type, const Arguments& args) {
    if (type == ThingType::None) return;
    const Angle angle = maker.angle + turn_of(Fixed{args[1]});
    Actor& made =
        spawn(level, type, maker.position + rotated({Fixed{args[2]}, Fixed{args[3]}}, angle), maker.z + Fixed{args[4]});
    made.angle = angle;
    made.velocity = rotated({Fixed{args[5]}, Fixed{args[6]}}, angle);
    made.climb = Fixed{args[7]};

    const auto is_projectile = [&](const Actor& actor) {
        return level.thing(actor).flags.has({Flag::Missile, Flag::Bounces});
    };
    if (!is_projectile(made)) return;
    made.target = is_projectile(maker) ? maker.target : maker.id;
    made.tracer = is_projectile(maker) ? maker.tracer : maker.target;
}

void monster_projectile(Level& level, Actor& monster, ThingType type, const Arguments& args) {
    Actor* missile = type == ThingType::None ? nullptr : shoot_missile(level, monster, type);
    if (missile == nullptr) return;
    adjust_projectile(level, *missile, monster, args);
    missile->tracer = monster.target;
}

void monster_bullets(Level& level, Actor& monster, const Arguments& args) {
    if (monster.target == ActorId::None) return;
    face_target(level, monster);
    play_sound(level, level.thing(monster).attack_sound, monster);
    shoot_spread(level, monster, aim(level, monster, monster.angle, bullet_range), args);
}

/// Arguments: damage, its dice, sound, range.
void monster_melee(Level& level, Actor& monster, SoundId sound, const Arguments& args) {
    face_target(level, monster);
    if (!in_reach(level, monster, args[3] != 0 ? Fixed{args[3]} : level.thing(monster).melee_range)) return;
    play_sound(level, sound, monster);
    hurt(level, level.actors[monster.target], {roll_damage(level, args[0], args[1]), &monster, &monster});
}

defs::ThingFlags flags_from(int bits, int mbf21_bits) {
    return defs::ThingFlags::from_bits(static_cast<std::uint32_t>(bits) |
                                       std::uint64_t{static_cast<std::uint32_t>(mbf21_bits)} << defs::first_mbf21_flag);
}

void change_flags(Level& level, Actor& actor, defs::ThingFlags flags, bool present) {
    const auto changes = [&](Flag flag) { return flags.has(flag) && actor.is(flag) != present; };
    const bool relists = changes(Flag::NoBlockmap) || changes(Flag::NoSector);
    actor.flags.set(flags, present);
    if (!relists) return;
    if (actor.is(Flag::NoSector)) unlist(level, actor);
    place(level, actor, actor.position);
}

bool should_jump(Level& level, const Actor& actor, defs::Action action, const Arguments& args) {
    const auto in_sight = [&](ActorId id) {
        const Actor* other = level.find(id);
        const Angle field = angle_from_degrees(Fixed{args[1]});
        return other != nullptr && (field == Angle{} || within_field(actor, *other, field)) &&
               can_see(level, actor, *other);
    };
    const auto closer = [&](ActorId id) {
        return id != ActorId::None && distance_between(level.actors[id], actor) < Fixed{args[1]};
    };
    using enum defs::Action;
    switch (action) {
    case JumpIfHealthBelow: return actor.health < args[1];
    case JumpIfTargetInSight: return in_sight(actor.target);
    case JumpIfTracerInSight: return in_sight(actor.tracer);
    case JumpIfTargetCloser: return closer(actor.target);
    case JumpIfTracerCloser: return closer(actor.tracer);
    case JumpIfFlagsSet: return actor.flags.has_all(flags_from(args[1], args[2]));
    default: return false;
    }
}

}  // namespace

void run_mbf21_action(Level& level, Actor& actor, const defs::State& state) {
    using enum defs::Action;
    const Arguments& args = state.args;
    const auto degrees = [&](int index) { return angle_from_degrees(Fixed{args[index]}); };
    switch (state.action) {
    case SpawnObject: return spawn_object(level, actor, state.named_thing, args);
    case MonsterProjectile: return monster_projectile(level, actor, state.named_thing, args);
    case MonsterBulletAttack: return monster_bullets(level, actor, args);
    case MonsterMeleeAttack: return monster_melee(level, actor, state.named_sound, args);
    case RadiusDamage: return blast(level, actor, level.find(actor.target), args[0], args[1]);
    case HealChase: return heal_or_chase(level, actor, level.thing(actor).radius, state.named_state, state.named_sound);
    case SeekTracer: return seek_tracer(level, actor, degrees(0), degrees(1));
    case AddFlags: return change_flags(level, actor, flags_from(args[0], args[1]), true);
    case RemoveFlags: return change_flags(level, actor, flags_from(args[0], args[1]), false);
    case ClearTracer: actor.tracer = ActorId::None; break;
    case FindTracer:
        if (actor.tracer == ActorId::None) actor.tracer = find_homing_target(level, actor, degrees(0), args[1]);
        break;
    case NoiseAlert:
        if (const Actor* target = level.find(actor.target)) make_noise(level, actor, *target);
        break;
    default:
        if (should_jump(level, actor, state.action, args)) set_state(level, actor, state.named_state);
    }
}

}  // namespace gehenna::sim
