#include <cmath>

#include "triggers.hpp"

namespace gehenna::test {

// Each of these is a bug of Doom's that some demo relies on, and that Boom mended.

TEST_CASE("touching more than 8 special lines garbles the box being moved, which then misses a wall") {
    const auto gets_through = [](int special_lines, Compatibility level) {
        Plan plan = hall().under(level);
        // The special lines lie in a row of the blockmap that is searched before the wall's.
        for (int i = 0; i < special_lines; ++i) plan.tripwire({-200, 108 + i}, {400, 108 + i}, 88, target_tag);
        plan[plan.tripwire({60, 130}, {60, 200}, 0)].flags.add(map::LineFlag::Blocking);
        return x_of(Play(plan).move_to({0, 120}).run(1_seconds, walk).body()) > 100;
    };
    CHECK_FALSE(gets_through(8, Compatibility::Doom19));
    CHECK(gets_through(12, Compatibility::Doom19));
    CHECK_FALSE(gets_through(12, Compatibility::Boom));
}

TEST_CASE("a shot across 150 lines wrecks the blockmap, and nothing is solid any more") {
    const auto walks_through_walls = [](int lines, Compatibility level) {
        Plan plan = hall().under(level);
        for (int i = 0; i < lines; ++i) plan.tripwire({100 + i, -8}, {100 + i, 8}, 0);
        return x_of(Play(plan).shoot().run(2_seconds, {.forward = -50}).body()) < -256;
    };
    CHECK_FALSE(walks_through_walls(100, Compatibility::Doom19));
    CHECK(walks_through_walls(160, Compatibility::Doom19));
    CHECK_FALSE(walks_through_walls(160, Compatibility::Boom));
}

TEST_CASE("an empty REJECT is read from the header of the next block of memory") {
    // Its first word is 24 plus 4 for each line of each sector: here 56, whose bit 3 hides sector 1 from itself.
    Plan plan = two_rooms({}).with(thing::imp, {400, 0}, east);
    plan.more_lumps.lump("REJECT");
    CHECK_FALSE(Play(plan).move_to({460, 0}).run(1_seconds).is_awake(thing::imp));
    plan.more_lumps["REJECT"] = {0};
    CHECK(Play(plan).move_to({460, 0}).run(1_seconds).is_awake(thing::imp));
}

TEST_CASE("a wall that is flagged two-sided but has no back still stops a player, and can be shot at") {
    Plan plan = trigger_room();
    plan[plan.line_at({48, 0})].flags = map::LineFlag::TwoSided;
    CHECK(x_of(Play(plan).shoot().run(1_seconds, walk).body()) <= 32);
}

TEST_CASE("a donut with nothing outside it takes its height from address 0") {
    Plan plan = trigger_room();
    const SectorId moat = plan.room({1100, 100}, {1300, 300}, {.floor = -24});
    const SectorId pillar = plan.room({1180, 180}, {1220, 220}, {.floor = 100, .tag = target_tag});
    Play play = set_off(plan, s1(9));
    play.run(10_seconds);
    CHECK(play.floor(moat) == 0);
    CHECK(play.floor(pillar) == 0);
}

TEST_CASE("with more than 21 higher neighbours, a floor overlooks the later ones that are lower") {
    const auto rises_to = [](Compatibility level) {
        Plan plan = trigger_room(level);
        plan.room({1000, 0}, {2000, 100}, {.tag = target_tag});
        for (int i = 0; i < 7; ++i) plan.room({1010 + 100 * i, 10}, {1050 + 100 * i, 50}, {.floor = i < 6 ? 100 : 50});
        return set_off(plan, s1(18)).run(5_seconds).floor();
    };
    CHECK(rises_to(Compatibility::Doom19) == 100);
    CHECK(rises_to(Compatibility::Boom) == 50);
}

TEST_CASE("a player who respawns facing west has the fog appear far away") {
    const auto fog_distance = [](int angle) {
        Plan plan = two_rooms({.special = 16});
        plan.document.things[0].angle = angle;
        plan.setup.solo_net = true;
        Play play(plan);
        play.move_to({200, 0}).until([&] { return play.player().health <= 0; });
        play.until_spawned(ThingType::TeleportFog, press);
        const sim::Actor& fog = play.the(ThingType::TeleportFog);
        return std::hypot(x_of(fog), y_of(fog));
    };
    CHECK(fog_distance(north) == about(20));
    CHECK(fog_distance(west) > 1000);
}

TEST_CASE("a step that meets something hurts it like a crusher, yet waits like a plain floor") {
    Play play = set_off(tagged_room({.ceiling = 46}).with_dummy(in_the_target), s1(7));
    CHECK(play.next_wound(play.the(thing::barrel)) == 10);
    CHECK(play.run(2_seconds).floor() == 4);
}

TEST_CASE("using a door whose sector is moving as a lift makes the lift wait for ever") {
    Plan plan = two_rooms({.floor = 50, .tag = target_tag});
    plan.tripwire({8, 64}, {8, -64}, 10, target_tag);
    plan.trigger({64, 0}, 1);
    CHECK(Play(plan).run(6, walk).run(30_seconds).floor() == 50);
    CHECK(Play(plan).run(6, walk).use().run(30_seconds).floor() == 0);
}

TEST_CASE("DOSDoom's overflow of special lines overwrites the floor of the move, which stops the player") {
    Plan plan = hall().under(Compatibility::DosDoom);
    for (int i = 0; i < 9; ++i) plan.tripwire({100, i - 4}, {200, i - 4}, 88, target_tag);
    CHECK(x_of(Play(plan).run(1_seconds, walk).body()) <= 84);
    plan.setup.options.overflows.spechit = false;
    CHECK(x_of(Play(plan).run(1_seconds, walk).body()) > 150);
}

TEST_CASE("an overflow that a demo's footer switches off has no effect") {
    Plan shot = hall();
    for (int i = 0; i < 160; ++i) shot.tripwire({100 + i, -8}, {100 + i, 8}, 0);
    shot.setup.options.overflows.intercepts = false;
    CHECK(x_of(Play(shot).shoot().run(2_seconds, {.forward = -50}).body()) >= -240);

    Plan sight = two_rooms({}).with(thing::imp, {400, 0}, east);
    sight.more_lumps.lump("REJECT");
    sight.setup.options.overflows.reject = false;
    CHECK(Play(sight).move_to({460, 0}).run(1_seconds).is_awake(thing::imp));
}

TEST_CASE("in a demo, nothing is solid over 32768 units from the blockmap's corner") {
    Plan plan = trigger_room(Compatibility::Mbf21);
    plan.room({-32700, -64}, {-32600, 64});
    plan.room({500, -64}, {700, 64});
    CHECK(x_of(Play(plan).move_to({600, 0}).run(1_seconds, walk).body()) <= 684);
    plan.setup.options.blockmap_overflows = true;
    CHECK(x_of(Play(plan).move_to({600, 0}).run(1_seconds, walk).body()) > 700);
}

}  // namespace gehenna::test
