#pragma once

#include <cstdint>
#include <string_view>

#include "core/fields.hpp"
#include "core/table.hpp"

namespace gehenna::sim {

/// Why a random number is drawn. Boom's generator mixes these numbers in.
enum class Purpose : std::uint8_t {
    SoulSlam,
    MissileDamage,
    CrushBlood,
    GeneralizedLift,
    DeathTics,
    FallForward,
    PainChance,
    Lights,
    ExplosionTics,
    Respawn,
    FirstLook,
    SpawnTics,
    Puff,
    Blood,
    MissileTics,
    ShadowAim,
    Lift,
    Punch,
    PunchAngle,
    Saw,
    PlasmaFlash,
    BulletDamage,
    BulletSpread,
    SuperShotgun,
    Bfg,
    SuitLeak,
    DeathmatchStart,
    MissileRange,
    WalkLength,
    ChaseAxis,
    ChaseScan,
    Voice,
    FaceShadow,
    ZombiemanShot,
    ShotgunGuyShot,
    ChaingunnerShot,
    SpiderRefire,
    ImpClaw,
    DemonBite,
    CacodemonBite,
    BaronClaw,
    Smoke,
    RevenantPunch,
    DeathCry,
    BrainScream,
    ChaingunnerRefire,
    BrainExplosion,
    CubeMonster,
    Miscellaneous,
    Shared,
    OpenDoor,
    TargetSearch,
    Friends,
    Threshold,
    SkipTarget,
    BackAway,
    AvoidCrusher,
    StayOnLift,
    HelpFriend,
    Leap,
    RandomJump,
    Defect,
    Script,
    Mbf21,
    ActionSpecial,
    Count,
};

/// As traces spell it.
std::string_view name_of(Purpose purpose);

/// The play generator. Both kinds give 0 to 255.
struct Random {
    std::uint8_t cursor = 0;
    EnumArray<Purpose, std::uint32_t> seeds;

    static Random seeded(std::uint32_t seed);

    int from_table();
    /// With `insured`, each purpose has its own sequence, and `clock` is mixed in.
    int congruential(Purpose purpose, bool insured, int clock);

    GEHENNA_FIELDS(cursor, seeds)
};

}  // namespace gehenna::sim
