#include "sim/actors/impacts.hpp"

#include "sim/actors/actors.hpp"

namespace gehenna::sim {
namespace {

Actor& spawn_splash(Level& level, ThingType type, Vec2 position, Fixed z, Fixed climb, Purpose purpose) {
    Actor& splash = spawn(level, type, position, z + Fixed{level.draw_spread(purpose) << 10});
    splash.climb = climb;
    stagger(level, splash, purpose);
    return splash;
}

}  // namespace

void spawn_puff(Level& level, Vec2 position, Fixed z) {
    Actor& puff = spawn_splash(level, ThingType::Puff, position, z, 1_units, Purpose::Puff);
    if (level.carried.attack_range == punch_range) set_state(level, puff, StateId::PuffWithoutSpark);
}

void spawn_blood(Level& level, Vec2 position, Fixed z, int damage) {
    Actor& blood = spawn_splash(level, ThingType::Blood, position, z, 2_units, Purpose::Blood);
    if (damage <= 12) set_state(level, blood, damage >= 9 ? StateId::BloodMedium : StateId::BloodSmall);
}

}  // namespace gehenna::sim
