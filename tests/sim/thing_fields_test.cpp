#include "sim/play.hpp"
#include "thing_specials.hpp"

namespace gehenna::test {

TEST_CASE("a thing's health and gravity are shares of the usual, or if negative the amounts themselves") {
    ThingPlan plan({.ceiling = 512});
    plan.with_id(thing::imp, {300, 0}, 0, {{"health", "2.5"}, {"gravity", "0.25"}}).height = 200;
    plan.with_id(thing::imp, {300, 100}, 0, {{"health", "-7.0"}, {"gravity", "-2.0"}}).height = 200;
    Play play(plan);
    CHECK(play.the(thing::imp, 0).health == 150);
    CHECK(play.the(thing::imp, 1).health == 7);
    // The first tic of a fall counts twice.
    CHECK(play.the(thing::imp, 0).climb == -1_units / 2);
    CHECK(play.the(thing::imp, 1).climb == -4_units);
}

TEST_CASE("with action specials, monsters face in eighths of a turn and other things in 256ths") {
    ThingPlan plan;
    plan.thing(thing::imp, {300, 0}, 30);
    plan.thing(thing::barrel, {300, 100}, 30);
    const Play play(plan);
    CHECK(play.the(thing::imp).angle == 0_degrees);
    CHECK(play.the(thing::barrel).angle == Angle{21U << 24});
}

TEST_CASE("alpha, invisibility and map spots show in the scene") {
    ThingPlan plan;
    plan.with_id(thing::barrel, {300, 0}, 0, {{"alpha", "0.4"}});
    plan.with_id(thing::barrel, {300, 100}, 0, {{"invisible", "true"}});
    plan.with_id(thing::falling_map_spot, {300, 200}, 0);
    scene::World world;
    sim::describe(Play(plan).level(), world);
    REQUIRE(world.actors.size() == 4);
    CHECK(world.actors[1].opacity.percent == 40);
    CHECK_FALSE(world.actors[1].look.has(scene::Look::Hidden));
    CHECK(world.actors[2].look.has(scene::Look::Hidden));
    CHECK(world.actors[3].look.has(scene::Look::Hidden));
}

TEST_CASE("map spots exist only with action specials, and elsewhere a patch may use their types") {
    const std::string patch = "Thing 31\nID # = 9001";
    ThingPlan udmf;
    udmf.patched(patch).with(thing::map_spot, {300, 0});
    CHECK(Play(udmf).all(ThingType::MapSpot).size() == 1);
    CHECK(Play(hall().patched(patch).with(thing::map_spot, {300, 0})).all(ThingType::Barrel).size() == 1);
}

TEST_CASE("a dormant monster cannot be hurt or woken until it is activated") {
    ThingPlan plan;
    plan.with_id(thing::demon, {300, 0}, 5, {{"dormant", "true"}});
    const LineId wake = plan.special("Thing_Activate", {5});
    const LineId freeze = plan.special("Thing_Deactivate", {5});
    Play play(plan);
    play.shoot().run(1_seconds);
    CHECK(play.the(thing::demon).health == 150);
    CHECK_FALSE(play.is_awake(thing::demon));
    CHECK(use_line(play, wake).run(1_seconds).is_awake(thing::demon));
    const Spot frozen_at = spot_of(use_line(play, freeze).the(thing::demon));
    CHECK(spot_of(play.run(1_seconds).the(thing::demon)) == frozen_at);
}

TEST_CASE("an item runs its special for the player who takes it, and may count as a secret") {
    ThingPlan plan;
    give_special(plan.with_id(thing::clip, {64, 0}, 0, {{"countsecret", "true"}}), "DamageThing", {30});
    Play play(plan);
    CHECK(play.level().totals.secrets == 1);
    CHECK(play.next_wound(play.body(), walk) == 30);
    CHECK(play.player().score.secrets == 1);
}

TEST_CASE("an item whose special removes it is removed once") {
    ThingPlan plan;
    give_special(plan.with_id(thing::clip, {64, 0}, 5), "Thing_Remove", {5});
    Play play(plan);
    CHECK(play.run(1_seconds, walk).count(thing::clip) == 0);
    CHECK(play.player().ammo[Ammo::Bullets] == 60);
}

TEST_CASE("a monster is the activator of its own death special, unless MAPINFO says that its killer is") {
    ThingPlan plan;
    give_special(plan.with_id(thing::imp, {300, 0}, 5), "Thing_Move", {0, 7});
    plan.with_id(thing::map_spot, {500, 0}, 7);
    CHECK(spot_of(play_special(plan, "Thing_Destroy", {5}).the(thing::imp)) == Spot{500, 0});
    plan.more_lumps.text("MAPINFO", "map MAP01 \"Test\" { KillerActivatesDeathSpecials }");
    plan.setup.mapinfo = true;
    CHECK(spot_of(play_special(plan, "Thing_Destroy", {5}).body()) == Spot{500, 0});
}

TEST_CASE("a long chain of death specials is cut short, with a warning") {
    constexpr int barrels = 300;
    ThingPlan plan;
    for (int tid = 1; tid <= barrels; ++tid)
        give_special(plan.with_id(thing::barrel, {700, 200}, tid), "Thing_Destroy", {tid + 1});
    Play play = play_special(plan, "Thing_Destroy", {1});
    CHECK(play.the(thing::barrel, 200).health == 0);
    CHECK(play.the(thing::barrel, 201).health > 0);
    CHECK(report(play.run(1).diagnostics).find("thing 201: over 200 thing specials") != std::string::npos);
}

TEST_CASE("an exit chooses among the next level's starts, and may keep the player's facing") {
    ThingPlan plan;
    plan.document.things[0].angle = north;
    plan.player({400, 0}, west).args[0] = 1;
    CHECK(Play(plan).all(ThingType::Player).size() == 1);
    const auto arrival_by = [&](defs::Args args) {
        Play play = play_special(plan, "Teleport_NewMap", args);
        const int start = play.run(2).game.state().level_loaded_in;
        for (int tic = 0; tic < 60_seconds && play.game.state().level_loaded_in == start; ++tic)
            play.run(1, tic % 2 == 0 ? press : Command{});
        REQUIRE(play.game.state().level_loaded_in != start);
        return std::pair{spot_of(play.body()), play.body().angle};
    };
    CHECK(arrival_by({1, 1}) == std::pair{Spot{400, 0}, 180_degrees});
    CHECK(arrival_by({1, 1, 1}) == std::pair{Spot{400, 0}, 90_degrees});
    CHECK(arrival_by({1, 7}) == std::pair{Spot{0, 0}, 90_degrees});
}

}  // namespace gehenna::test
