#include "play.hpp"

namespace gehenna::test {

namespace {

/// The second player stands 200 units east of the first, facing away.
Plan for_two(Deathmatch deathmatch = Deathmatch::Off) {
    Plan plan = hall().with(thing::player_2, {200, 0}, east);
    for (const int x : {-200, -100, 100, 400}) plan.with(thing::deathmatch_start, {x, 200}, east);
    plan.setup.players = {true, true};
    plan.setup.deathmatch = deathmatch;
    return plan;
}

Plan on_skill(Skill skill, int monster) {
    return hall().on(skill).with(monster, {400, 0}).with_tough_player();
}

}  // namespace

TEST_CASE("a thing appears only on the skills that it is marked for") {
    Plan plan = hall();
    plan.thing(thing::clip, {100, 0}).set_all_options(map::ThingOption::Easy);
    plan.thing(thing::shells, {100, 0}).set_all_options(map::ThingOption::Medium);
    plan.thing(thing::cell, {100, 0}).set_all_options(map::ThingOption::Hard);
    const auto present = [&](Skill skill) {
        const Play play(plan.on(skill));
        return std::array{play.count(thing::clip), play.count(thing::shells), play.count(thing::cell)};
    };
    CHECK(present(Skill::Baby) == std::array{1, 0, 0});
    CHECK(present(Skill::Easy) == std::array{1, 0, 0});
    CHECK(present(Skill::Medium) == std::array{0, 1, 0});
    CHECK(present(Skill::Hard) == std::array{0, 0, 1});
    CHECK(present(Skill::Nightmare) == std::array{0, 0, 1});
}

TEST_CASE("the easiest skill halves the damage that a player takes") {
    Play play(hall({.special = 16}).on(Skill::Baby));
    CHECK(play.next_wound(play.body()) == 10);
}

TEST_CASE("on Nightmare, or with fast monsters, an imp's fireball flies twice as fast") {
    Plan by_choice = on_skill(Skill::Medium, thing::imp);
    by_choice.setup.fast = true;
    for (const Plan& plan : {by_choice, on_skill(Skill::Nightmare, thing::imp)}) {
        Play play(plan);
        play.until_spawned(ThingType::ImpFireball);
        CHECK(play.the(ThingType::ImpFireball).velocity.x.to_double() == about(-20));
    }
}

TEST_CASE("on Nightmare, or by choice, a monster comes back where it began, after 12 seconds or more") {
    Plan by_choice = on_skill(Skill::Medium, thing::demon);
    by_choice.setup.respawn = true;
    for (const Plan& plan : {by_choice, on_skill(Skill::Nightmare, thing::demon)}) {
        Play play(plan);
        CHECK(play.cheat(scene::cheat::KillMonsters{}).run(12_seconds).spawned(ThingType::Demon) == 1);
        for (int minute = 0; minute < 10 && play.until_spawned(ThingType::Demon) == Play::never;) ++minute;
        CHECK(play.count(thing::demon) == 1);
        CHECK(play.the(thing::demon).health == 150);
        CHECK(x_of(play.the(thing::demon)) == 400);
    }
}

TEST_CASE("with no monsters, even lost souls stay away") {
    Plan plan = hall().with(thing::imp, {100, 0}).with(thing::lost_soul, {200, 0}).with(thing::barrel, {300, 0});
    plan.setup.no_monsters = true;
    const Play play(plan);
    CHECK(play.count(thing::imp) + play.count(thing::lost_soul) == 0);
    CHECK(play.count(thing::barrel) == 1);
}

TEST_CASE("a lone player who dies starts the level afresh by pressing use") {
    Play play(hall({.special = 16}).with(thing::shotgun, {60, 0}));
    play.until([&] { return play.player().health <= 0; }, walk);
    REQUIRE(play.count(thing::shotgun) == 0);
    play.run(1_seconds).use().run(1);
    CHECK(play.count(thing::shotgun) == 1);
    CHECK_FALSE(play.player().weapons[Weapon::Shotgun]);
    CHECK(x_of(play.body()) == 0);
}

TEST_CASE("a second start for the same player is a doll, whose wounds are the player's") {
    Plan plan = hall();
    plan.document.things.clear();
    Play play(plan.with(thing::player_1, {100, 0}).with(thing::player_1, {0, 0}, east));
    CHECK(play.shoot().player().health < 100);
    CHECK(play.body().health == 100);
}

TEST_CASE("things marked for multiplayer appear only there") {
    for (Plan plan : {hall(), for_two()}) {
        plan.thing(thing::bfg, {100, 100}).options.add(map::ThingOption::NotSingle);
        CHECK(Play(plan).count(thing::bfg) == (plan.setup.players[1] ? 1 : 0));
    }
}

TEST_CASE("in co-op, keys and weapons stay for the others, and ammunition does not") {
    Play play(for_two().with(thing::red_card, {60, 0}).with(thing::shotgun, {60, 0}).with(thing::clip, {60, 0}));
    play.run(20, walk);
    CHECK(play.player().keys[Key::RedCard]);
    CHECK(play.player().ammo[Ammo::Shells] == 8);
    CHECK(play.count(thing::red_card) + play.count(thing::shotgun) == 2);
    CHECK(play.count(thing::clip) == 0);
}

TEST_CASE("killing another player is a frag, and the victim comes back with the level as it was") {
    Play play(for_two());
    play.until([&] { return play.player(1).health <= 0; }, fire);
    CHECK(play.player().frags[1] == 1);
    play.run(1_seconds).run_all(1, {Command{}, press}).run(1);
    CHECK(play.player(1).health == 100);
    CHECK(play.all(ThingType::Player).size() == 3);
    CHECK(play.player().frags[1] == 1);
}

TEST_CASE("in deathmatch, players start on its own spots with every key, and none lie about") {
    const Play play(for_two(Deathmatch::Classic).with(thing::red_card, {60, 0}));
    CHECK(y_of(play.body(0)) == 200);
    CHECK(y_of(play.body(1)) == 200);
    CHECK(play.player().keys.items == std::array{true, true, true, true, true, true});
    CHECK(play.count(thing::red_card) == 0);
}

TEST_CASE("in deathmatch a weapon stays and gives five clips; in altdeath it goes, and is back in 30 seconds") {
    Play first(for_two(Deathmatch::Classic).with(thing::shotgun, {60, 0}));
    CHECK(first.move_to({0, 0}).run(20, walk).player().ammo[Ammo::Shells] == 20);
    CHECK(first.count(thing::shotgun) == 1);

    Play second(for_two(Deathmatch::Altdeath).with(thing::shotgun, {60, 0}));
    second.move_to({0, 0}).until([&] { return second.count(thing::shotgun) == 0; }, walk);
    CHECK(second.until_spawned(ThingType::Shotgun, walk) == 30_seconds);
}

TEST_CASE("the god cheat heals and protects, until it is given again") {
    Play play(hall({.special = 16}));
    CHECK(play.cheat(scene::cheat::God{}).run(5_seconds).player().health == 100);
    CHECK(play.cheat(scene::cheat::God{}).run(1_seconds).player().health < 100);
}

TEST_CASE("the clipping cheat walks through walls") {
    CHECK(x_of(Play(two_rooms_with_door()).cheat(scene::cheat::NoClip{}).run(1_seconds, walk).body()) > 100);
}

TEST_CASE("the arsenal cheats give all weapons, ammunition and armour, with or without keys") {
    for (const bool with_keys : {false, true}) {
        Play play(hall());
        const sim::Player& player = play.cheat(scene::cheat::Arsenal{with_keys}).player();
        CHECK(player.weapons[Weapon::Bfg]);
        CHECK(player.ammo == player.capacity);
        CHECK(player.armor == 200);
        CHECK(player.keys[Key::RedSkull] == with_keys);
    }
    CHECK(Play(hall()).cheat(scene::cheat::Chainsaw{}).player().weapons[Weapon::Chainsaw]);
}

TEST_CASE("a power's cheat gives it, and takes it away again") {
    Play play(hall());
    const scene::cheat::TogglePower visor{Power::Visor};
    CHECK(play.cheat(visor).run(2).player().powers[Power::Visor] > 0);
    CHECK(play.cheat(visor).run(2).player().powers[Power::Visor] == 0);
}

TEST_CASE("freezing stops everything but the player, and flying keeps the player up") {
    Play frozen(hall().with(thing::demon, {400, 0}));
    frozen.cheat(scene::cheat::Freeze{}).run(20, walk);
    CHECK(x_of(frozen.the(thing::demon)) >= 390);
    CHECK(x_of(frozen.body()) > 50);
    CHECK(z_of(Play(two_rooms({.floor = -100})).cheat(scene::cheat::Fly{}).run(2_seconds, walk).body()) == 0);
}

}  // namespace gehenna::test
