#include <fmt/core.h>

#include "play.hpp"
#include "things.hpp"

namespace gehenna::test {
namespace {

Plan with_mapinfo(Plan plan, const std::string& text) {
    plan.more_lumps.text("DSDAPREF", "use_mapinfo").text("MAPINFO", text);
    plan.setup.mapinfo = true;
    return plan.under(Compatibility::Mbf21);
}

Plan on_own_skill(const Plan& plan, std::string_view properties) {
    return with_mapinfo(plan, fmt::format("skill normal {{ {} }}", properties));
}

Plan in_own_map(const Plan& plan, std::string_view properties) {
    return with_mapinfo(plan, fmt::format(R"(map MAP01 "a" {{ Next = "MAP01" NoIntermission {} }})", properties));
}

}  // namespace

TEST_CASE("a skill scales ammunition, health, armor and monsters") {
    Play play(on_own_skill(
        hall().with(thing::imp, {400, 0}).with(thing::barrel, {400, 100}).patched("Misc 0\nInitial Health = 10"),
        "AmmoFactor = 1.5 HealthFactor = 2 ArmorFactor = 0.5 MonsterHealth = 3"));
    play.give(thing::clip).give(thing::stimpack).give(thing::green_armor);
    CHECK(play.player().ammo[Ammo::Bullets] == 65);
    CHECK(play.player().health == 30);
    CHECK(play.player().armor == 50);
    CHECK(play.the(thing::imp).health == 180);
    CHECK(play.the(thing::barrel).health == 20);
}

TEST_CASE("a skill scales damage, and may take pain away") {
    Play play(on_own_skill(hall({.special = 7}), "DamageFactor = 3 NoPain"));
    CHECK(play.next_wound(play.body()) == 15);
    CHECK(play.run(200).heard(play.level().thing(play.body()).pain_sound) == 0);
}

TEST_CASE("a skill chooses which things appear") {
    Plan plan = hall().with(thing::barrel, {200, 0}).with(thing::pillar, {300, 0});
    plan.document.things[1].skills = {Skill::Baby, Skill::Easy};
    plan.document.things[2].options.add(map::ThingOption::NotSingle);
    CHECK(Play(on_own_skill(plan, "SpawnFilter = 3")).count(thing::barrel) == 0);
    CHECK(Play(on_own_skill(plan, "SpawnFilter = 2")).count(thing::barrel) == 1);
    CHECK(Play(on_own_skill(plan, "")).count(thing::pillar) == 0);
    CHECK(Play(on_own_skill(plan, "SpawnMulti")).count(thing::pillar) == 1);
}

TEST_CASE("a game on a skill that the files lack is refused") {
    CHECK_THROWS_WITH(Play(hall().on(Skill::Count)), doctest::Contains("there is no skill 6"));
}

TEST_CASE("AllowRespawn brings a lone player back without restarting the level") {
    for (const bool allowed : {false, true}) {
        Play play(in_own_map(hall({.special = 16}), allowed ? "AllowRespawn" : ""));
        play.until([&] { return play.player().life == sim::Life::Dead; });
        const int died_at = play.level().tic;
        play.use().run(2);
        CHECK(play.player().life == sim::Life::Alive);
        CHECK((play.level().tic > died_at) == allowed);
    }
}

TEST_CASE("ResetHealth and ResetInventory each take their part on entering a map") {
    const auto after_exit = [](std::string_view properties) {
        Plan plan = in_own_map(hall(), properties);
        plan.document.lines[0].special = 11;
        Play play(plan);
        play.give(thing::soulsphere).give(thing::shotgun).give(thing::backpack).give(thing::blue_armor);
        return play.cheat(scene::cheat::ActivateLine{LineId{0}}).run(2).player();
    };
    const sim::Player healed = after_exit("ResetHealth"), robbed = after_exit("ResetInventory");
    CHECK((healed.health == 100 && healed.armor == 200 && healed.weapons[Weapon::Shotgun]));
    CHECK((robbed.health == 200 && robbed.armor == 0 && !robbed.weapons[Weapon::Shotgun]));
    CHECK((robbed.ammo[Ammo::Shells] == 0 && robbed.capacity[Ammo::Bullets] == 200 && robbed.weapon == Weapon::Pistol));
}

TEST_CASE("FilterStarts passes over a start that is not for this skill") {
    Plan plan = hall().with(thing::player_1, {200, 0});
    plan.document.things[1].skills = {Skill::Hard, Skill::Nightmare};
    CHECK(x_of(Play(in_own_map(plan, "")).body()) == 200);
    CHECK(x_of(Play(in_own_map(plan, "FilterStarts")).body()) == 0);
}

TEST_CASE("an ambient sound is in the scene, and is no actor") {
    const Play play(hall().with(14003, {100, 0}));
    scene::Scene scene;
    play.game.describe(scene);
    REQUIRE(scene.world.ambient_sources.size() == 1);
    CHECK(scene.world.ambient_sources[0].number == 3);
    CHECK(scene.world.actors.size() == 1);
}

}  // namespace gehenna::test
