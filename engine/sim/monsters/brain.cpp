#include "sim/monsters/brain.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/monsters/targets.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/physics/move.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

ThingType draw_cube_monster(Level& level) {
    using enum ThingType;
    constexpr std::pair<ThingType, int> shares_of_256[]{
        {Imp, 50},     {Demon, 40},    {Spectre, 30},     {PainElemental, 10}, {Cacodemon, 30},
        {ArchVile, 2}, {Revenant, 10}, {Arachnotron, 20}, {Mancubus, 30},      {HellKnight, 24}};
    int drawn = level.draw(Purpose::CubeMonster);
    for (const auto& [type, share] : shares_of_256) {
        if ((drawn -= share) < 0) return type;
    }
    return Baron;
}

void spawn_brain_explosion(Level& level, Vec2 position, Purpose purpose) {
    Actor& explosion = spawn(level, ThingType::Rocket, position, Fixed{128} + 2_units * level.draw(purpose));
    explosion.climb = 1_units / 128 * level.draw(purpose);
    set_state(level, explosion, StateId::BrainExplosion);
    stagger(level, explosion, purpose, 7);
}

}  // namespace

void find_brain_targets(Level& level) {
    Brain& brain = level.brain;
    brain.targets.clear();
    brain.next_target = 0;
    for_each_actor(level, [&](const Actor& actor) {
        if (actor.type == ThingType::BossTarget) brain.targets.push_back(actor.id);
    });
}

void wake_brain(Level& level) {
    if (!level.rules().brain_starts_with_level) find_brain_targets(level);
    play_sound(level, SoundId::BossSight);
}

void spit_cube(Level& level, Actor& shooter) {
    Brain& brain = level.brain;
    if (brain.targets.empty()) return;
    level.carried.brain_spits_on_easy = !level.carried.brain_spits_on_easy;
    if (level.skill().easy_boss_brain && !level.carried.brain_spits_on_easy) return;
    const Actor& target = level.actors[brain.targets[brain.next_target]];
    brain.next_target = (brain.next_target + 1) % static_cast<int>(brain.targets.size());

    Actor& cube = fire_missile_at(level, shooter, target, ThingType::BossCube);
    cube.target = target.id;
    // The flight is timed in frames, by its northward part alone.
    const int frame_tics = level.state_of(cube).tics;
    if (cube.velocity.y && frame_tics != 0) {
        cube.reaction_time = ((target.position.y - shooter.position.y) / cube.velocity.y.raw / frame_tics).raw;
    }
    take_side_of(cube, shooter);
    join_team(level, cube);
    play_sound(level, SoundId::BossSpit);
}

void fly_cube(Level& level, Actor& cube) {
    if (--cube.reaction_time != 0) return;
    if (const Actor* target = level.find(cube.target)) {
        play_sound(level, SoundId::Teleport, spawn(level, ThingType::BossCubeFire, target->position, target->z));
        Actor& monster = spawn(level, draw_cube_monster(level), target->position, target->z);
        monster.marks.add(Mark::FromCube);
        take_side_of(monster, cube);
        join_team(level, monster);
        if (find_target(level, monster, FieldOfView::AllAround)) set_state(level, monster, level.thing(monster).see);
        teleport_move(level, monster, monster.position, true);
    }
    remove_actor(level, cube);
}

void brain_scream(Level& level, const Actor& brain) {
    for (Fixed east = -196_units; east < 320_units; east += 8_units) {
        spawn_brain_explosion(level, brain.position + Vec2{east, -320_units}, Purpose::BrainScream);
    }
    play_sound(level, SoundId::BossDeath);
}

void spread_brain_explosion(Level& level, const Actor& explosion) {
    const Fixed east = 1_units / 32 * level.draw_spread(Purpose::BrainExplosion);
    spawn_brain_explosion(level, explosion.position + Vec2{east, {}}, Purpose::BrainExplosion);
}

}  // namespace gehenna::sim
