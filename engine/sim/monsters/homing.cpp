#include "sim/monsters/homing.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/impacts.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/monsters/attacks.hpp"
#include "sim/physics/blockmap.hpp"

namespace gehenna::sim {
namespace {

Angle turned_toward(Angle from, Angle to, Angle most) {
    const bool clockwise = to - from > 180_degrees;
    if (clockwise) return from - std::min(from - to, most);
    return from + std::min(to - from, most);
}

Fixed climb_toward(const Level& level, const Actor& missile, const Actor& target, Fixed height) {
    return climb_to_reach(target.z + height - missile.z, distance_between(missile, target),
                          Fixed{speed_of(level, missile)});
}

}  // namespace

void fire_revenant_missile(Level& level, Actor& revenant) {
    constexpr Fixed shoulders = 16_units;
    revenant.z += shoulders;
    Actor* missile = shoot_missile(level, revenant, ThingType::RevenantMissile);
    revenant.z -= shoulders;
    if (missile == nullptr) return;
    shift(level, *missile, missile->position + missile->velocity);
    missile->tracer = revenant.target;
}

void guide_revenant_missile(Level& level, Actor& missile) {
    if (level.carried.clock % 4 != 0) return;
    spawn_puff(level, missile.position, missile.z);
    Actor& smoke = spawn(level, ThingType::RevenantSmoke, missile.position - missile.velocity, missile.z);
    smoke.climb = 1_units;
    stagger(level, smoke, Purpose::Smoke);

    const Actor* target = level.find(missile.tracer);
    if (target == nullptr || target->health <= 0) return;
    steer(level, missile, turned_toward(missile.angle, angle_to(missile, *target), 135_degrees / 8));
    missile.climb += climb_toward(level, missile, *target, 40_units) < missile.climb ? -1_units / 8 : 1_units / 8;
}

void seek_tracer(Level& level, Actor& missile, Angle threshold, Angle most) {
    const Actor* target = level.find(missile.tracer);
    if (target == nullptr) return;
    if (!target->is(Flag::Shootable)) {
        missile.tracer = ActorId::None;
        return;
    }
    // The short way round comes out one unit less when it passes through east.
    const Angle wanted = angle_to(missile, *target);
    Angle turn = std::max(wanted, missile.angle) - std::min(wanted, missile.angle);
    const bool through_east = turn > 180_degrees;
    if (through_east) turn = Angle{~turn.raw};
    if (turn > threshold) turn = std::min(turn / 2, most);
    steer(level, missile, (wanted > missile.angle) != through_east ? missile.angle + turn : missile.angle - turn);
    missile.climb = climb_toward(level, missile, *target, target->height / 2);
}

}  // namespace gehenna::sim
