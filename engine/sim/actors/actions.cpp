#include "sim/actors/actions.hpp"

#include "sim/actors/damage.hpp"
#include "sim/monsters/arch_vile.hpp"
#include "sim/monsters/attacks.hpp"
#include "sim/monsters/bosses.hpp"
#include "sim/monsters/brain.hpp"
#include "sim/monsters/chase.hpp"
#include "sim/monsters/homing.hpp"
#include "sim/monsters/lost_soul.hpp"
#include "sim/sounds.hpp"
#include "sim/weapons/guns.hpp"

namespace gehenna::sim {

void run_action(Level& level, Actor& actor, const defs::State& state) {
    using enum defs::Action;
    constexpr Angle fan = 90_degrees / 8;
    const auto sound = [&](SoundId id) { play_sound(level, id, actor); };
    const auto sound_if_hunting = [&](SoundId id) {
        if (actor.target != ActorId::None) sound(id);
    };
    const auto face = [&] { face_target(level, actor); };
    const auto fall = [&] { actor.flags.remove(Flag::Solid); };

    // clang-format off
    switch (state.action) {
    case Look:         look(level, actor); break;
    case Chase:        chase(level, actor); break;
    case Hoof:         sound(SoundId::Hoof); chase(level, actor); break;
    case Metal:        sound(SoundId::Metal); chase(level, actor); break;
    case BabyMetal:    sound(SoundId::ArachnotronStep); chase(level, actor); break;
    case FaceTarget:   face(); break;

    case Pain:         sound(level.thing(actor).pain_sound); break;
    case Scream:       play_voice(level, actor, level.thing(actor).death_sound, Purpose::DeathCry); break;
    case XScream:      sound(SoundId::Gib); break;
    case PlayerScream: sound(actor.health < -50 && !defs::has_episodes(level.defs().edition) ? SoundId::PlayerDeathHigh
                                                                                            : SoundId::PlayerDeath); break;
    case Fall:         fall(); break;
    case BossDeath:    boss_died(level, actor); break;
    case KeenDie:      keen_died(level, actor); break;
    case Explode:      blast(level, actor, level.find(actor.target), 128, 128); break;
    case BFGSpray:     spray_bfg(level, actor); break;

    case PosAttack:    shoot_bullets(level, actor, 1, SoundId::Pistol, Purpose::ZombiemanShot); break;
    case SPosAttack:   shoot_bullets(level, actor, 3, SoundId::Shotgun, Purpose::ShotgunGuyShot); break;
    case CPosAttack:   shoot_bullets(level, actor, 1, SoundId::Shotgun, Purpose::ChaingunnerShot); break;
    case CPosRefire:   keep_firing(level, actor, 40, Purpose::ChaingunnerRefire); break;
    case SpidRefire:   keep_firing(level, actor, 10, Purpose::SpiderRefire); break;
    case BspiAttack:   shoot_missile(level, actor, ThingType::ArachnotronPlasma); break;
    case CyberAttack:  shoot_missile(level, actor, ThingType::Rocket); break;
    case SargAttack:   bite(level, actor); break;
    case TroopAttack:  face(); strike_or_throw(level, actor, {8, 3, Purpose::ImpClaw, SoundId::Claw}, ThingType::ImpFireball); break;
    case HeadAttack:   face(); strike_or_throw(level, actor, {6, 10, Purpose::CacodemonBite}, ThingType::CacodemonFireball); break;
    case BruisAttack:  strike_or_throw(level, actor, {8, 10, Purpose::BaronClaw, SoundId::Claw}, ThingType::BaronFireball); break;

    case SkelWhoosh:   face(); sound_if_hunting(SoundId::RevenantSwing); break;
    case SkelFist:     face(); strike(level, actor, {10, 6, Purpose::RevenantPunch, SoundId::RevenantPunch}); break;
    case SkelMissile:  fire_revenant_missile(level, actor); break;
    case Tracer:       guide_revenant_missile(level, actor); break;

    case FatRaise:     face(); sound(SoundId::MancubusAttack); break;
    case FatAttack1:   fire_volley(level, actor, fan, std::nullopt, fan); break;
    case FatAttack2:   fire_volley(level, actor, -fan, std::nullopt, -fan * 2); break;
    case FatAttack3:   fire_volley(level, actor, {}, -(fan / 2), fan / 2); break;

    case VileChase:    heal_or_chase(level, actor, level.defs().things[ThingType::ArchVile].radius, StateId::ArchVileHeal,
                                     SoundId::Gib); break;
    case VileStart:    sound(SoundId::ArchVileAttack); break;
    case VileTarget:   summon_fire(level, actor); break;
    case VileAttack:   detonate_fire(level, actor); break;
    case StartFire:    sound(SoundId::FlameStart); follow_victim(level, actor); break;
    case FireCrackle:  sound(SoundId::Flame); follow_victim(level, actor); break;
    case Fire:         follow_victim(level, actor); break;

    case SkullAttack:  charge(level, actor); break;
    case PainAttack:   face(); if (actor.target != ActorId::None) spit_soul(level, actor, actor.angle); break;
    case PainDie:      fall(); for (const int i : {1, 2, 3}) spit_soul(level, actor, actor.angle + 90_degrees * i); break;

    case BrainAwake:   wake_brain(level); break;
    case BrainSpit:    spit_cube(level, actor); break;
    case SpawnSound:   sound(SoundId::BossCube); fly_cube(level, actor); break;
    case SpawnFly:     fly_cube(level, actor); break;
    case BrainPain:    play_sound(level, SoundId::BossPain); break;
    case BrainScream:  brain_scream(level, actor); break;
    case BrainExplode: spread_brain_explosion(level, actor); break;
    case BrainDie:     level.exit = Exit::Normal; break;

    default:
        if (level.rules().mbf_code_pointers) run_mbf_action(level, actor, state);
        if (level.rules().mbf21_features) run_mbf21_action(level, actor, state);
    }
    // clang-format on
}

}  // namespace gehenna::sim
