#include "sim/monsters/attacks.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/physics/sight.hpp"
#include "sim/sounds.hpp"
#include "sim/weapons/hitscan.hpp"

namespace gehenna::sim {

void face_target(Level& level, Actor& monster) {
    const Actor* target = level.find(monster.target);
    if (target == nullptr) return;
    monster.flags.remove(Flag::Ambush);
    monster.angle = angle_to(monster, *target);
    if (target->is(Flag::Shadow)) monster.angle += Angle::wrap(level.draw_spread(Purpose::FaceShadow) << 21);
}

bool in_reach(Level& level, const Actor& monster, Fixed range) {
    const Actor* target = level.find(monster.target);
    if (target == nullptr || both_friends(monster, *target)) return false;
    if (!level.rules().melee_ignores_radius) range += level.thing(*target).radius - 20_units;
    if (distance_between(monster, *target) >= range || !can_see(level, monster, *target)) return false;
    return !level.info().things_pass_over || (target->z <= monster.top() && monster.z <= target->top());
}

bool in_melee_range(Level& level, const Actor& monster) {
    return may_attack(level, monster) && in_reach(level, monster, level.thing(monster).melee_range);
}

bool friend_in_the_way(Level& level, const Actor& monster) {
    const Actor* target = level.find(monster.target);
    if (!monster.is(Flag::Friend) || target == nullptr) return false;
    aim(level, monster, angle_to(monster, *target), distance_between(*target, monster));
    const Actor* first = aimed_at(level);
    return first != nullptr && first != target && same_side(monster, *first);
}

bool strike(Level& level, Actor& monster, const MeleeAttack& attack) {
    if (!in_melee_range(level, monster)) return false;
    play_sound(level, attack.sound, monster);
    hurt(level, level.actors[monster.target],
         {level.roll(attack.purpose, attack.faces) * attack.scale, &monster, &monster});
    return true;
}

void strike_or_throw(Level& level, Actor& monster, const MeleeAttack& attack, ThingType missile) {
    if (monster.target == ActorId::None || strike(level, monster, attack)) return;
    fire_missile_at(level, monster, level.actors[monster.target], missile);
}

void bite(Level& level, Actor& monster) {
    constexpr MeleeAttack attack{10, 4, Purpose::DemonBite};
    face_target(level, monster);
    if (!level.rules().bite_is_a_shot) {
        strike(level, monster, attack);
    } else if (monster.target != ActorId::None) {
        shoot(level, monster, {monster.angle}, 64_units, level.roll(attack.purpose, attack.faces) * attack.scale);
    }
}

void shoot_bullets(Level& level, Actor& monster, int count, SoundId sound, Purpose purpose) {
    if (monster.target == ActorId::None) return;
    play_sound(level, sound, monster);
    face_target(level, monster);
    const Aim centre{monster.angle, aim(level, monster, monster.angle, bullet_range)};
    for (int i = 0; i < count; ++i) {
        const Angle angle = centre.angle + Angle::wrap(level.draw_spread(purpose) << 20);
        shoot(level, monster, {angle, centre.slope}, bullet_range, level.roll(purpose, 5) * 3);
    }
}

Actor* shoot_missile(Level& level, Actor& monster, ThingType missile) {
    if (monster.target == ActorId::None) return nullptr;
    face_target(level, monster);
    return &fire_missile_at(level, monster, level.actors[monster.target], missile);
}

void keep_firing(Level& level, Actor& monster, int persistence, Purpose purpose) {
    face_target(level, monster);
    const auto stops = [&] {
        if (friend_in_the_way(level, monster)) return true;
        const Actor* target = level.find(monster.target);
        const bool at_friend = target != nullptr && both_friends(monster, *target);
        // Of the two, only a chaingunner's persistence yields to friendship, and only a spider's sense does.
        const bool spider = purpose == Purpose::SpiderRefire;
        if (level.draw(purpose) < persistence) return at_friend && !spider;
        return target == nullptr || target->health <= 0 || (at_friend && spider) || !can_see(level, monster, *target);
    };
    if (stops()) set_state(level, monster, level.thing(monster).see);
}

void fire_volley(Level& level, Actor& monster, Angle turn, std::optional<Angle> first, Angle second) {
    if (monster.target == ActorId::None) return;
    face_target(level, monster);
    monster.angle += turn;
    for (const std::optional<Angle> offset : {first, std::optional{second}}) {
        if (monster.target == ActorId::None) return;
        Actor& shot = fire_missile_at(level, monster, level.actors[monster.target], ThingType::MancubusFireball);
        if (offset) steer(level, shot, shot.angle + *offset);
    }
}

}  // namespace gehenna::sim
