#include "sim/random.hpp"

#include <algorithm>
#include <array>

namespace gehenna::sim {
namespace {

constexpr std::array<std::uint8_t, 256> random_table{
    0,   8,   109, 220, 222, 241, 149, 107, 75,  248, 254, 140, 16,  66,  74,  21,  211, 47,  80,  242, 154, 27,
    205, 128, 161, 89,  77,  36,  95,  110, 85,  48,  212, 140, 211, 249, 22,  79,  200, 50,  28,  188, 52,  140,
    202, 120, 68,  145, 62,  70,  184, 190, 91,  197, 152, 224, 149, 104, 25,  178, 252, 182, 202, 182, 141, 197,
    4,   81,  181, 242, 145, 42,  39,  227, 156, 198, 225, 193, 219, 93,  122, 175, 249, 0,   175, 143, 70,  239,
    46,  246, 163, 53,  163, 109, 168, 135, 2,   235, 25,  92,  20,  145, 138, 77,  69,  166, 78,  176, 173, 212,
    166, 113, 94,  161, 41,  50,  239, 49,  111, 164, 70,  60,  2,   37,  171, 75,  136, 156, 11,  56,  42,  146,
    138, 229, 73,  146, 77,  61,  98,  196, 135, 106, 63,  197, 195, 86,  96,  203, 113, 101, 170, 247, 181, 113,
    80,  250, 108, 7,   255, 237, 129, 226, 79,  107, 112, 166, 103, 241, 24,  223, 239, 120, 198, 58,  60,  82,
    128, 3,   184, 66,  143, 224, 145, 224, 81,  206, 163, 45,  63,  90,  168, 114, 59,  33,  159, 95,  28,  139,
    123, 98,  125, 196, 15,  70,  194, 253, 54,  14,  109, 226, 71,  17,  161, 93,  186, 87,  244, 138, 20,  52,
    123, 251, 26,  36,  17,  46,  52,  231, 232, 76,  31,  221, 84,  37,  216, 165, 212, 106, 197, 242, 98,  43,
    39,  175, 254, 145, 190, 84,  118, 222, 187, 136, 120, 163, 236, 249};

struct PurposeName {
    Purpose purpose;
    std::string_view name;
};

/// Other engines put "pr_" before these names, and spell "allinone" as "all_in_one".
constexpr EnumArray<Purpose, PurposeName> purpose_names{{{
    {Purpose::SoulSlam, "skullfly"},
    {Purpose::MissileDamage, "damage"},
    {Purpose::CrushBlood, "crush"},
    {Purpose::GeneralizedLift, "genlift"},
    {Purpose::DeathTics, "killtics"},
    {Purpose::FallForward, "damagemobj"},
    {Purpose::PainChance, "painchance"},
    {Purpose::Lights, "lights"},
    {Purpose::ExplosionTics, "explode"},
    {Purpose::Respawn, "respawn"},
    {Purpose::FirstLook, "lastlook"},
    {Purpose::SpawnTics, "spawnthing"},
    {Purpose::Puff, "spawnpuff"},
    {Purpose::Blood, "spawnblood"},
    {Purpose::MissileTics, "missile"},
    {Purpose::ShadowAim, "shadow"},
    {Purpose::Lift, "plats"},
    {Purpose::Punch, "punch"},
    {Purpose::PunchAngle, "punchangle"},
    {Purpose::Saw, "saw"},
    {Purpose::PlasmaFlash, "plasma"},
    {Purpose::BulletDamage, "gunshot"},
    {Purpose::BulletSpread, "misfire"},
    {Purpose::SuperShotgun, "shotgun"},
    {Purpose::Bfg, "bfg"},
    {Purpose::SuitLeak, "slimehurt"},
    {Purpose::DeathmatchStart, "dmspawn"},
    {Purpose::MissileRange, "missrange"},
    {Purpose::WalkLength, "trywalk"},
    {Purpose::ChaseAxis, "newchase"},
    {Purpose::ChaseScan, "newchasedir"},
    {Purpose::Voice, "see"},
    {Purpose::FaceShadow, "facetarget"},
    {Purpose::ZombiemanShot, "posattack"},
    {Purpose::ShotgunGuyShot, "sposattack"},
    {Purpose::ChaingunnerShot, "cposattack"},
    {Purpose::SpiderRefire, "spidrefire"},
    {Purpose::ImpClaw, "troopattack"},
    {Purpose::DemonBite, "sargattack"},
    {Purpose::CacodemonBite, "headattack"},
    {Purpose::BaronClaw, "bruisattack"},
    {Purpose::Smoke, "tracer"},
    {Purpose::RevenantPunch, "skelfist"},
    {Purpose::DeathCry, "scream"},
    {Purpose::BrainScream, "brainscream"},
    {Purpose::ChaingunnerRefire, "cposrefire"},
    {Purpose::BrainExplosion, "brainexp"},
    {Purpose::CubeMonster, "spawnfly"},
    {Purpose::Miscellaneous, "misc"},
    {Purpose::Shared, "allinone"},
    {Purpose::OpenDoor, "opendoor"},
    {Purpose::TargetSearch, "targetsearch"},
    {Purpose::Friends, "friends"},
    {Purpose::Threshold, "threshold"},
    {Purpose::SkipTarget, "skiptarget"},
    {Purpose::BackAway, "enemystrafe"},
    {Purpose::AvoidCrusher, "avoidcrush"},
    {Purpose::StayOnLift, "stayonlift"},
    {Purpose::HelpFriend, "helpfriend"},
    {Purpose::Leap, "dropoff"},
    {Purpose::RandomJump, "randomjump"},
    {Purpose::Defect, "defect"},
    {Purpose::Script, "script"},
    {Purpose::Mbf21, "mbf21"},
    {Purpose::ActionSpecial, "hexen"},
}}};
static_assert(std::is_sorted(purpose_names.items.begin(), purpose_names.items.end(),
                             [](const PurposeName& a, const PurposeName& b) { return a.purpose < b.purpose; }),
              "each purpose is in its place");

}  // namespace

std::string_view name_of(Purpose purpose) {
    return purpose_names[purpose].name;
}

Random Random::seeded(std::uint32_t seed) {
    Random random;
    seed = seed * 2 + 1;
    for (std::uint32_t& next : random.seeds) next = seed *= 69069;
    return random;
}

int Random::from_table() {
    return random_table[++cursor];
}

int Random::congruential(Purpose purpose, bool insured, int clock) {
    const Purpose sequence = insured ? purpose : Purpose::Shared;
    const std::uint32_t seed = seeds[sequence];
    seeds[sequence] = seed * 1664525 + 221297 + index_of(sequence) * 2;
    return static_cast<int>((seed >> 20) + (insured ? clock * 7 : 0)) & 255;
}

}  // namespace gehenna::sim
