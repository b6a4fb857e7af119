#include "sim/monsters/chase.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/monsters/attacks.hpp"
#include "sim/monsters/targets.hpp"
#include "sim/monsters/walking.hpp"
#include "sim/physics/sight.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

/// One in ambush turns its mind to a noise, but stirs only if it can see the source.
bool woken_by_noise(Level& level, Actor& monster) {
    const Actor* source = level.find(level.sector_play[monster.sector].heard);
    if (source == nullptr || !source->is(Flag::Shootable)) return false;
    if (level.is_tweaked(monster, Tweak::IgnoresPlayers) || source->tweaks.has(Tweak::Unnoticed)) return false;
    monster.target = source->id;
    return !monster.is(Flag::Ambush) || can_see(level, monster, *source);
}

void cool_down(const Level& level, Actor& monster) {
    if (monster.reaction_time != 0) --monster.reaction_time;
    if (monster.grudge == 0) return;
    const Actor* target = level.find(monster.target);
    const bool settled = (target == nullptr || target->health <= 0) && !level.rules().grudge_outlives_target;
    monster.grudge = settled ? 0 : monster.grudge - 1;
}

void turn_toward_heading(Actor& monster) {
    if (monster.heading == Heading::None) return;
    monster.angle.raw &= 7U << 29;
    const int error = (monster.angle - 45_degrees * index_of(monster.heading)).to_signed();
    if (error != 0) monster.angle += error > 0 ? -45_degrees : 45_degrees;
}

/// Whether a monster that was just hurt shoots back. A friend needs persuading to shoot at its own side.
bool retaliates(Level& level, const Actor& monster, const Actor& target) {
    if (!monster.is(Flag::Friend)) return true;
    if (target.health <= 0) return false;
    if (!target.is(Flag::Friend) || (target.is_player() && level.rules().options.monster_infighting)) return true;
    return (target.is_player() || !target.is(Flag::JustHit)) && level.draw(Purpose::Defect) > 128;
}

/// The further the target, the less likely.
bool decides_to_shoot(Level& level, Actor& monster, const Actor& target) {
    if (!may_attack(level, monster) || !can_see(level, monster, target)) return false;
    if (monster.is(Flag::JustHit)) {
        monster.flags.remove(Flag::JustHit);
        return retaliates(level, monster, target);
    }
    if (both_friends(monster, target) || monster.reaction_time != 0) return false;

    const Fixed near = level.thing(monster).melee == StateId::None ? 192_units : 64_units;
    int reluctance = (distance_between(target, monster) - near).to_int();
    if (monster.is(Flag::ShortMissileRange) && reluctance > 896) return false;
    if (monster.is(Flag::KeepsMeleeDistance) && reluctance < 196) return false;
    if (monster.is(Flag::HalvesRange)) reluctance >>= 1;
    reluctance = std::min(reluctance, monster.is(Flag::EagerMissiles) ? 160 : 200);
    return level.draw(Purpose::MissileRange) >= reluctance && !friend_in_the_way(level, monster);
}

bool begin_attack(Level& level, Actor& monster, const Actor& target) {
    const defs::Thing& thing = level.thing(monster);
    if (thing.melee != StateId::None && in_melee_range(level, monster)) {
        play_sound(level, thing.attack_sound, monster);
        set_state(level, monster, thing.melee);
        if (thing.missile == StateId::None && level.rules().mbf_monsters) monster.flags.add(Flag::JustHit);
        return true;
    }
    const bool may_shoot = thing.missile != StateId::None && (level.settings().fast || monster.steps_left == 0);
    if (!may_shoot || !decides_to_shoot(level, monster, target)) return false;
    set_state(level, monster, thing.missile);
    monster.flags.add(Flag::JustAttacked);
    return true;
}

bool is_content_with(Level& level, const Actor& monster, const Actor& target) {
    if (target.health <= 0) return false;
    if (level.rules().monsters_keep_target && !level.settings().multiplayer) return true;
    const bool fair_game =
        !same_side(monster, target) || (!monster.is(Flag::Friend) && level.rules().options.monster_infighting);
    return fair_game && can_see(level, monster, target);
}

bool finds_better_target(Level& level, Actor& monster, const Actor& target) {
    if (!level.rules().mbf_monsters) {
        return level.settings().multiplayer && !can_see(level, monster, target) &&
               find_player(level, monster, FieldOfView::AllAround);
    }
    if (level.rules().options.help_friends && find_friend_to_help(level, monster)) return true;
    if (monster.pursuit != 0) {
        --monster.pursuit;
        return false;
    }
    monster.pursuit = full_grudge;
    if (!is_content_with(level, monster, target) && find_target(level, monster, FieldOfView::AllAround)) return true;

    // A friend that cannot shoot returns to the player unless it has been fighting.
    if (!monster.is(Flag::Friend) || level.thing(monster).missile != StateId::None) return false;
    const bool fighting = monster.is(Flag::JustHit);
    monster.flags.remove(Flag::JustHit);
    return !fighting && find_player(level, monster, FieldOfView::AllAround);
}

}  // namespace

void play_voice(Level& level, const Actor& monster, SoundId sound, Purpose purpose) {
    using enum SoundId;
    const auto voices = purpose == Purpose::Voice ? std::array{std::pair{ZombieSight1, 3}, std::pair{ImpSight1, 2}}
                                                  : std::array{std::pair{ZombieDeath1, 3}, std::pair{ImpDeath1, 2}};
    for (const auto& [first, count] : voices) {
        const int voice = index_of(sound) - index_of(first);
        if (voice >= 0 && voice < count) sound = SoundId{index_of(first) + level.draw(purpose) % count};
    }
    play_sound(level, sound, monster, monster.is({Flag::Boss, Flag::HeardEverywhere}));
}

void look(Level& level, Actor& monster) {
    monster.grudge = monster.pursuit = 0;
    const bool wakes = monster.is(Flag::Friend)
                           ? find_target(level, monster, FieldOfView::Ahead) || woken_by_noise(level, monster)
                           : woken_by_noise(level, monster) || find_target(level, monster, FieldOfView::Ahead);
    if (!wakes) return;
    play_voice(level, monster, level.thing(monster).see_sound, Purpose::Voice);
    set_state(level, monster, level.thing(monster).see);
}

void chase(Level& level, Actor& monster) {
    cool_down(level, monster);
    monster.retreat != 0 ? face_target(level, monster) : turn_toward_heading(monster);

    const Actor* target = level.find(monster.target);
    if (target == nullptr || !target->is(Flag::Shootable)) {
        if (!find_target(level, monster, FieldOfView::AllAround)) set_state(level, monster, level.thing(monster).spawn);
        return;
    }
    if (monster.is(Flag::JustAttacked)) {
        monster.flags.remove(Flag::JustAttacked);
        if (!level.settings().fast) choose_heading(level, monster);
        return;
    }
    if (begin_attack(level, monster, *target)) return;
    if (monster.grudge == 0 && finds_better_target(level, monster, *target)) return;

    if (monster.retreat != 0) --monster.retreat;
    if (--monster.steps_left < 0 || !walk(level, monster)) choose_heading(level, monster);
    const SoundId active_sound = level.thing(monster).active_sound;
    if (active_sound != SoundId::None && level.draw(Purpose::Voice) < 3) play_sound(level, active_sound, monster);
}

}  // namespace gehenna::sim
