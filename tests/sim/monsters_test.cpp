#include <cmath>

#include "triggers.hpp"

namespace gehenna::test {

namespace {

Plan duel(int monster, int distance = 400) {
    return hall().with(monster, {distance, 0}).with_tough_player();
}

/// A target with tag 666 or 667, and two bosses in a room of their own.
Plan boss_level(Name map, int boss, int tag, Room target = {}) {
    Plan plan = tagged_room(target);
    plan.document.name = map;
    plan[second_sector].tag = tag;
    plan.room({2000, 0}, {3000, 1000});
    if (map.view().starts_with('E')) {
        plan.iwad = Iwad::Freedoom1;
        plan.under(Compatibility::Ultimate);
    }
    return plan.with(boss, {2200, 200}).with(boss, {2800, 800});
}

Play after_killing_all(const Plan& plan) {
    Play play(plan);
    play.cheat(scene::cheat::KillMonsters{}).run(10_seconds);
    return play;
}

}  // namespace

TEST_CASE("monsters have the health of the manual") {
    using namespace thing;
    const std::map<int, int> healths{{zombieman, 20},       {shotgun_guy, 30},  {imp, 60},          {chaingunner, 70},
                                     {lost_soul, 100},      {demon, 150},       {revenant, 300},    {cacodemon, 400},
                                     {pain_elemental, 400}, {hell_knight, 500}, {arachnotron, 500}, {mancubus, 600},
                                     {arch_vile, 700},      {baron, 1000},      {mastermind, 3000}, {cyberdemon, 4000}};
    for (const auto& [monster, health] : healths) CHECK(Play(duel(monster, 300)).the(monster).health == health);
}

TEST_CASE("each monster's blow is a roll of its own die") {
    struct MeleeAttack {
        int monster, faces, multiple;
    };
    using namespace thing;
    for (const MeleeAttack blow : std::vector<MeleeAttack>{
             {imp, 8, 3}, {demon, 10, 4}, {hell_knight, 8, 10}, {baron, 8, 10}, {revenant, 10, 6}, {lost_soul, 8, 3}}) {
        CAPTURE(blow.monster);
        Play play(duel(blow.monster, 50));
        CHECK(is_roll(play.next_wound(play.body()), blow.faces, blow.multiple));
    }
}

TEST_CASE("each monster's missile has its own speed and damage") {
    struct Shot {
        int monster;
        ThingType missile;
        int speed, multiple;
    };
    using namespace thing;
    using enum ThingType;
    for (const Shot shot : std::vector<Shot>{{imp, ImpFireball, 10, 3},
                                             {cacodemon, CacodemonFireball, 10, 5},
                                             {baron, BaronFireball, 15, 8},
                                             {revenant, RevenantMissile, 10, 10},
                                             {arachnotron, ArachnotronPlasma, 25, 5},
                                             {mancubus, MancubusFireball, 20, 8}}) {
        CAPTURE(shot.monster);
        Play play(duel(shot.monster));
        REQUIRE(play.until_spawned(shot.missile) != Play::never);
        const Vec2 velocity = play.the(shot.missile).velocity;
        CHECK(std::hypot(velocity.x.to_double(), velocity.y.to_double()) == about(shot.speed));
        CHECK(is_roll(play.next_wound(play.body()), 8, shot.multiple));
    }
}

TEST_CASE("a monster's bullet does 3 to 15 damage, and a shotgun guy fires three") {
    for (const int monster : {thing::zombieman, thing::chaingunner}) {
        Play play(duel(monster, 100));
        CHECK(is_roll(play.next_wound(play.body()), 5, 3));
    }
    Play play(duel(thing::shotgun_guy, 100));
    play.until_heard(SoundId::Shotgun);
    CHECK(play.spawned(ThingType::Puff) + play.spawned(ThingType::Blood) == 3);
}

TEST_CASE("a mancubus fires three pairs, and a cyberdemon three rockets") {
    Play mancubus(duel(thing::mancubus));
    mancubus.until_spawned(ThingType::MancubusFireball);
    CHECK(mancubus.run(45).spawned(ThingType::MancubusFireball) == 6);
    Play cyberdemon(duel(thing::cyberdemon));
    cyberdemon.until_spawned(ThingType::Rocket);
    CHECK(cyberdemon.run(55).spawned(ThingType::Rocket) == 3);
}

TEST_CASE("some of a revenant's missiles home, trailing smoke") {
    Play play(duel(thing::revenant));
    CHECK(play.cheat(scene::cheat::God{}).until_spawned(ThingType::RevenantSmoke) != Play::never);
}

TEST_CASE("a pain elemental spits lost souls, and bursts into three") {
    Play play(duel(thing::pain_elemental, 300));
    CHECK(play.until_spawned(ThingType::LostSoul) != Play::never);
    CHECK(after_killing_all(duel(thing::pain_elemental, 300)).spawned(ThingType::LostSoul) == 3);
}

TEST_CASE("a pain elemental spits nothing while there are more than 20 lost souls, except from Boom on") {
    Plan plan = duel(thing::pain_elemental, 300);
    plan.room({1000, 0}, {2000, 100});
    for (int i = 0; i < 21; ++i) plan.with(thing::lost_soul, {1050 + 40 * i, 50});
    CHECK(Play(plan).until_spawned(ThingType::LostSoul) == Play::never);
    CHECK(Play(plan.under(Compatibility::Boom)).until_spawned(ThingType::LostSoul) != Play::never);
}

TEST_CASE("an arch-vile's fire") {
    Plan plan = duel(thing::arch_vile);
    plan.room({1000, 0}, {1100, 100});
    Play play(plan);
    REQUIRE(play.until_spawned(ThingType::ArchVileFire) != Play::never);

    SUBCASE("does 20 damage and a blast, and throws the player up") {
        const int damage = play.next_wound(play.body());
        CHECK(damage >= 20 + 60);
        CHECK(damage <= 20 + 70);
        CHECK(z_of(play.run(5).body()) > 30);
    }
    SUBCASE("does nothing to a player who gets out of sight") {
        CHECK(play.move_to({1050, 50}).next_wound(play.body()) == 0);
    }
}

TEST_CASE("an arch-vile raises a corpse to full health") {
    Play play(hall().with(thing::imp, {80, 0}, east).with_tough_player());
    const sim::Actor& imp = play.the(thing::imp);
    play.cheat(scene::cheat::KillMonsters{}).run(2_seconds).cheat(scene::cheat::Summon{ThingType::ArchVile});
    REQUIRE(imp.health <= 0);
    CHECK(play.until([&] { return imp.health > 0; }, {.forward = -25}) != Play::never);
    CHECK(imp.health == 60);
    CHECK(imp.is(sim::Flag::Shootable));
}

TEST_CASE("a monster turns on one of another kind that hurts it") {
    Play play(crossfire(thing::imp, thing::demon));
    const sim::Actor& demon = play.the(thing::demon);
    CHECK(play.next_wound(demon) > 0);
    CHECK(demon.target == play.the(thing::imp).id);
}

TEST_CASE("missiles do nothing to the same kind, and barons and knights count as one; bullets spare no one") {
    const auto is_hurt = [](int attacker, int victim) {
        Play play(crossfire(attacker, victim));
        return play.next_wound(play.the(victim)) > 0;
    };
    CHECK_FALSE(is_hurt(thing::imp, thing::imp));
    CHECK_FALSE(is_hurt(thing::baron, thing::hell_knight));
    CHECK(is_hurt(thing::zombieman, thing::zombieman));
}

TEST_CASE("a dead monster counts as a kill, drops its weapon, and can be walked over") {
    Play play(hall().with(thing::shotgun_guy, {100, 0}, east).with_tough_player());
    const sim::Actor& guy = play.the(thing::shotgun_guy);
    play.until([&] { return guy.health <= 0; }, fire);
    CHECK(play.player().score.kills == 1);
    CHECK(play.count(thing::shotgun) == 1);
    CHECK_FALSE(play.run(1_seconds).the(thing::shotgun_guy).is({sim::Flag::Solid, sim::Flag::Shootable}));
}

TEST_CASE("a monster that takes more than twice its health is gibbed") {
    Play play(hall().with(thing::zombieman, {300, 0}, east));
    CHECK(play.wield(thing::rocket_launcher).shoot().run(1_seconds).heard(SoundId::Gib) == 1);
}

TEST_CASE("the last boss to die moves the sectors tagged 666 or 667") {
    CHECK(after_killing_all(boss_level("MAP07", thing::mancubus, 666)).floor() == -64);
    CHECK(after_killing_all(boss_level("MAP07", thing::arachnotron, 667, {.ceiling = 256})).floor() == 128);
    CHECK(after_killing_all(boss_level("E1M8", thing::baron, 666)).floor() == -64);
    CHECK(after_killing_all(boss_level("E4M6", thing::cyberdemon, 666, {.ceiling = 0})).ceiling() == 92);
    CHECK(after_killing_all(boss_level("E4M8", thing::mastermind, 666)).floor() == -64);
    CHECK(after_killing_all(boss_level("MAP01", thing::keen, 666, {.ceiling = 0})).ceiling() == 92);
}

TEST_CASE("nothing moves for the wrong boss, the wrong map, or while another lives") {
    CHECK(after_killing_all(boss_level("MAP07", thing::baron, 666)).floor() == 0);
    CHECK(after_killing_all(boss_level("MAP08", thing::mancubus, 666)).floor() == 0);
    Play play(boss_level("MAP07", thing::mancubus, 666));
    play.cheat(scene::cheat::KillMonsters{}).cheat(scene::cheat::God{}).move_to({2500, 500});
    CHECK(play.cheat(scene::cheat::Summon{ThingType::Mancubus}).run(10_seconds).floor() == 0);
}

TEST_CASE("episodes 2 and 3 end with their bosses") {
    CHECK(after_killing_all(boss_level("E2M8", thing::cyberdemon, 0)).game.phase() == scene::Phase::Finale);
    CHECK(after_killing_all(boss_level("E3M8", thing::mastermind, 0)).game.phase() == scene::Phase::Finale);
}

TEST_CASE("the last boss spits cubes that hatch monsters, and its brain's death ends the level") {
    Plan plan = hall().with(thing::boss_brain, {200, 0}).with(thing::boss_shooter, {400, 200});
    Play play(plan.with(thing::boss_target, {-200, -200}).with_tough_player());
    CHECK(play.until_spawned(ThingType::BossCube) != Play::never);
    CHECK(play.until_spawned(ThingType::BossCubeFire) != Play::never);
    CHECK(std::abs(x_of(play.the(ThingType::BossCubeFire)) + 200) < 1);
    play.wield(thing::rocket_launcher);
    CHECK(play.until([&] { return play.game.phase() == scene::Phase::Tally; }, fire) != Play::never);
    CHECK(play.heard(SoundId::BossDeath) == 1);
}

}  // namespace gehenna::test
