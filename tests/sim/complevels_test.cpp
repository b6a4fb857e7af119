#include "triggers.hpp"

// What a single complevel does that the one after it does not.

namespace gehenna::test {
namespace {

void check_only_at(Compatibility level, Plan plan, const std::function<bool(Play&)>& happens) {
    Play at_level(plan.under(level));
    CHECK(happens(at_level));
    Play at_next(plan.under(static_cast<Compatibility>(index_of(level) + 1)));
    CHECK_FALSE(happens(at_next));
}

void check_doom12(const Plan& plan, const std::function<bool(Play&)>& happens) {
    check_only_at(Compatibility::Doom12, plan, happens);
}

}  // namespace

TEST_CASE("in Doom 1.2, sight gives up on the blockmap after 64 cells, and misses the walls beyond") {
    Plan plan = hall().with(thing::imp, {9900, 0});
    plan.room({600, -256}, {10000, 256});
    check_doom12(plan, [](Play& play) { return play.run(1_seconds).is_awake(thing::imp); });
}

TEST_CASE("in Doom 1.2, a wide target is no easier to reach in melee") {
    Plan plan = hall().with(thing::imp, {75, 0}).patched("Thing 1\nWidth = 2621440");
    plan.patched("Thing 12\nSpeed = 0\nFar attack frame = 0");
    check_doom12(plan, [](Play& play) { return play.next_wound(play.body()) == 0; });
}

TEST_CASE("in Doom 1.2, a demon's bite is a hitscan attack, which draws blood") {
    check_doom12(hall().with(thing::demon, {100, 60}), [](Play& play) {
        REQUIRE(play.next_wound(play.body()) > 0);
        return play.spawned(ThingType::Blood) > 0;
    });
}

TEST_CASE("in Doom 1.2, a monster that blows up a barrel beside it becomes its own target") {
    Plan plan = hall().with(thing::shotgun_guy, {300, 0}).with(thing::barrel, {260, 0}).with_tough_player();
    plan.patched("Thing 3\nHit points = 1000\nSpeed = 0");
    check_doom12(plan, [](Play& play) {
        const sim::Actor& monster = play.the(thing::shotgun_guy);
        REQUIRE(play.next_wound(monster) > 0);
        return monster.target == monster.id;
    });
}

TEST_CASE("in Doom 1.2, a monster goes on ignoring other attackers after the one that hurt it has died") {
    Plan plan = hall().with(thing::demon, {300, 0}).with(thing::player_2, {0, 200}).patched("Thing 13\nSpeed = 0");
    plan.room({1000, 0}, {1128, 128}, {.special = 16});
    plan.patched("Misc 0\nInitial Health = 5").setup.players = {true, true};
    check_doom12(plan, [](Play& play) {
        play.shoot().move_to(in_the_target).until([&] { return play.player().health <= 0; });
        return play.run(10).the(thing::demon).grudge > 0;
    });
}

TEST_CASE("in Doom 1.2, a monster that is crushed before it has fallen stays solid") {
    Plan plan = tagged_room().with(thing::imp, in_the_target).patched("Thing 12\nDeath frame = 1100");
    plan.patched("Frame 1100\nDuration = 5\nNext frame = 1101").patched("Frame 1101\nDuration = -1");
    plan.trigger({48, 0}, 50, target_tag);
    check_doom12(plan, [](Play& play) {
        const sim::Actor& gibs = play.cheat(scene::cheat::KillMonsters{}).use().run(3_seconds).the(thing::imp);
        REQUIRE(gibs.height == 0_units);
        return gibs.is(sim::Flag::Solid);
    });
}

TEST_CASE("in Doom 1.2, soulspheres stop at 199, and armor bonuses never stop") {
    check_doom12(hall(), [](Play& play) { return play.give(thing::soulsphere).player().health == 199; });
    check_doom12(
        hall(), [](Play& play) { return play.give(thing::blue_armor).give(thing::armor_bonus).player().armor == 201; });
}

TEST_CASE("in Doom 1.2, a plasma shot sets off a lift by crossing its line, and later walk types do nothing") {
    Plan lift = two_rooms({.floor = 16, .tag = 1});
    lift.tripwire({30, 64}, {30, -64}, 88, 1);
    check_doom12(lift, [](Play& play) { return play.wield(thing::plasma_rifle).shoot().run(1_seconds).floor() == 0; });

    Plan floor = tagged_room();
    floor.tripwire({1, 64}, {1, -64}, 119, target_tag);
    check_doom12(floor, [](Play& play) { return play.run(1_seconds, walk).floor() == 0; });
}

TEST_CASE("in Doom 1.2, a fast floor that is level with the highest around still goes to 8 above it") {
    Plan plan = tagged_room({.floor = 80});
    plan.trigger({48, 0}, 71, target_tag);
    check_doom12(plan, [](Play& play) { return play.use().run(1_seconds).floor() == 88; });
}

TEST_CASE("in Doom 1.2, sector type 17 does not flicker") {
    check_doom12(tagged_room({.special = 17}),
                 [](Play& play) { return play.until([&] { return play.light() != 192; }) == Play::never; });
}

TEST_CASE("in Boom's compatibility mode, ice is a plain floor") {
    Plan plan = hall({.special = 256, .tag = 1});
    plan.tripwire({-200, 200}, {0, 200}, 223, 1);
    const double plain = x_of(Play(hall()).run(10, walk).body());
    check_only_at(Compatibility::BoomCompatibilityMode, plan,
                  [&](Play& play) { return x_of(play.run(10, walk).body()) == plain; });
}

TEST_CASE("in Boom 2.01, a switch can be used from behind, and running into a corner takes all momentum") {
    Plan plan = two_rooms({.tag = 1});
    plan.tripwire({30, -64}, {30, 64}, 138, 1);
    check_only_at(Compatibility::Boom201, plan, [](Play& play) { return play.use().light() == 255; });

    check_only_at(Compatibility::Boom201, hall().with(thing::pillar, {40, 10}).with(thing::pillar, {0, 40}),
                  [](Play& play) { return !play.run(1_seconds, {.forward = 50, .strafe = -50}).body().velocity; });
}

TEST_CASE("in PrBoom 2.3, a manual door that stays open shuts a door that is opening") {
    Plan plan = two_rooms_with_door(31, 1);
    const LineId remote = plan.tripwire({-240, 200}, {-240, 240}, 90, 1);
    check_only_at(Compatibility::PrBoom23, plan, [&](Play& play) {
        return play.cheat(scene::cheat::ActivateLine{remote}).run(10).use().run(1_seconds).ceiling() == 0;
    });
}

}  // namespace gehenna::test
