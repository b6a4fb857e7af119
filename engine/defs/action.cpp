#include "defs/action.hpp"

#include <array>

#include "core/table.hpp"
#include "core/text.hpp"

namespace gehenna::defs {
namespace {

// clang-format off
constexpr auto action_names = std::to_array<std::string_view>({
    "NULL", "Light0", "Light1", "Light2", "WeaponReady", "Lower", "Raise", "ReFire", "CheckReload", "GunFlash", "Punch",
    "Saw", "FirePistol", "FireShotgun", "FireShotgun2", "OpenShotgun2", "LoadShotgun2", "CloseShotgun2", "FireCGun",
    "FireMissile", "FirePlasma", "BFGsound", "FireBFG", "BFGSpray", "Explode", "Pain", "PlayerScream", "Fall",
    "XScream", "Scream", "Look", "Chase", "FaceTarget", "PosAttack", "SPosAttack", "CPosAttack", "CPosRefire",
    "VileChase", "VileStart", "VileTarget", "VileAttack", "StartFire", "Fire", "FireCrackle", "Tracer", "SkelWhoosh",
    "SkelFist", "SkelMissile", "FatRaise", "FatAttack1", "FatAttack2", "FatAttack3", "BossDeath", "TroopAttack",
    "SargAttack", "HeadAttack", "BruisAttack", "SkullAttack", "Metal", "SpidRefire", "BabyMetal", "BspiAttack", "Hoof",
    "CyberAttack", "PainAttack", "PainDie", "KeenDie", "BrainPain", "BrainScream", "BrainDie", "BrainAwake",
    "BrainSpit", "SpawnSound", "SpawnFly", "BrainExplode", "Detonate", "Mushroom", "Die", "Spawn", "Turn", "Face",
    "Scratch", "PlaySound", "RandomJump", "LineEffect", "FireOldBFG", "BetaSkullAttack", "Stop", "SpawnObject",
    "MonsterProjectile", "MonsterBulletAttack", "MonsterMeleeAttack", "RadiusDamage", "NoiseAlert", "HealChase",
    "SeekTracer", "FindTracer", "ClearTracer", "JumpIfHealthBelow", "JumpIfTargetInSight", "JumpIfTargetCloser",
    "JumpIfTracerInSight", "JumpIfTracerCloser", "JumpIfFlagsSet", "AddFlags", "RemoveFlags", "WeaponProjectile",
    "WeaponBulletAttack", "WeaponMeleeAttack", "WeaponSound", "WeaponAlert", "WeaponJump", "ConsumeAmmo", "CheckAmmo",
    "RefireTo", "GunFlashTo",
});
// clang-format on
static_assert(std::ssize(action_names) == index_of(Action::Count));

}  // namespace

std::string_view name_of(Action action) {
    return action_names[index_of(action)];
}

std::optional<Action> parse_action(std::string_view name) {
    for (const Action action : every<Action>) {
        if (name.size() == name_of(action).size() && equal_ignoring_case(name, name_of(action))) return action;
    }
    return std::nullopt;
}

}  // namespace gehenna::defs
