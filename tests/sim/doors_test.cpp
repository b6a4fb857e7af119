#include "triggers.hpp"

namespace gehenna::test {

namespace {

constexpr Room shut{.ceiling = 0};
/// Four below the lowest ceiling around.
constexpr int open_in_the_target = 92, open_in_the_hall = 124;

}  // namespace

TEST_CASE("a door opens at 2 units a tic, waits 150 tics, and closes") {
    Play play(two_rooms_with_door());
    CHECK(play.use().ceiling() == 2);
    CHECK(play.run(62).ceiling() == open_in_the_hall);
    CHECK(play.until_heard(SoundId::DoorClose) == 150);
    CHECK(play.run(62).ceiling() == 0);
}

TEST_CASE("a door can be used from 64 units away, and no further") {
    CHECK(Play(two_rooms_with_door()).move_to({-15, 0}).use().ceiling() > 0);
    CHECK(Play(two_rooms_with_door()).move_to({-17, 0}).use().ceiling() == 0);
}

TEST_CASE("using a moving door turns it round, but only after letting go") {
    Play play(two_rooms_with_door());
    CHECK(play.run(20, press).ceiling() == 40);
    CHECK(play.run(1).use().ceiling() == 40);
    CHECK(play.run(1).use().ceiling() == 40);
    CHECK(play.run(5).ceiling() == 50);
}

TEST_CASE("a closing door reopens when someone stands under it") {
    Play play(two_rooms_with_door());
    play.use().run(2_seconds).move_to({56, 0});
    CHECK(play.until([&] { return play.ceiling() == 56; }) != Play::never);
    CHECK(play.run(2_seconds).ceiling() == open_in_the_hall);
    CHECK(play.player().health == 100);
}

TEST_CASE("other doors by hand are fast, or stay open") {
    struct Kind {
        int special, speed, in_the_end;
    };
    for (const Kind kind : {Kind{31, 2, open_in_the_hall}, Kind{117, 8, 0}, Kind{118, 8, open_in_the_hall}}) {
        Play play(two_rooms_with_door(kind.special));
        CHECK(play.use().ceiling() == kind.speed);
        CHECK(play.run(10_seconds).ceiling() == kind.in_the_end);
    }
}

TEST_CASE("a monster opens a plain door, but not a secret or a locked one") {
    const auto opens = [](int special, bool secret) {
        Plan plan = two_rooms_with_door(special).with(thing::demon, {120, 0}, east);
        plan[plan.line_at({64, 0})].flags.set(map::LineFlag::Secret, secret);
        Play play(plan);
        play.move_to({300, 0}).run(12).move_to({-100, 0});
        return play.until([&] { return play.ceiling() > 0; }) != Play::never;
    };
    CHECK(opens(1, false));
    CHECK_FALSE(opens(1, true));
    CHECK_FALSE(opens(26, false));
}

TEST_CASE("a locked door names its colour, and opens to that card or skull") {
    struct Lock {
        std::array<int, 4> specials;  ///< Two by hand, and two by a switch.
        int card, skull, wrong_key;
        std::string_view by_hand, by_switch;
    };
    using namespace thing;
    for (const Lock& lock : {Lock{{26, 32, 99, 133}, blue_card, blue_skull, red_card, "PD_BLUEK", "PD_BLUEO"},
                             Lock{{27, 34, 136, 137}, yellow_card, yellow_skull, blue_card, "PD_YELLOWK", "PD_YELLOWO"},
                             Lock{{28, 33, 134, 135}, red_card, red_skull, yellow_skull, "PD_REDK", "PD_REDO"}}) {
        for (const int special : lock.specials) {
            CAPTURE(special);
            const bool is_switch = special >= 99;
            Plan plan = two_rooms_with_door(1, target_tag);
            plan.trigger({48, 0}, special, target_tag);
            Play play(plan);
            CHECK(play.give(lock.wrong_key).use().ceiling() == 0);
            CHECK(play.last_message() == (is_switch ? lock.by_switch : lock.by_hand));
            CHECK(play.give(lock.card).run(1).use().ceiling() == (is_switch ? 8 : 2));
            CHECK(Play(plan).give(lock.skull).use().ceiling() > 0);
        }
    }
}

TEST_CASE("remote doors open and stay") {
    check_moves(tagged_room(shut), {w1(2), wr(86), s1(103), sr(61), gr(46)}, Part::Ceiling, open_in_the_target, 2);
    check_moves(tagged_room(shut), {w1(109), wr(106), s1(112), sr(115)}, Part::Ceiling, open_in_the_target, 8);
}

TEST_CASE("remote doors close and stay") {
    check_moves(tagged_room(), {w1(3), wr(75), s1(50), sr(42)}, Part::Ceiling, 0, 2);
    check_moves(tagged_room(), {w1(110), wr(107), s1(113), sr(116)}, Part::Ceiling, 0, 8);
}

TEST_CASE("remote doors open, wait and close") {
    const auto at_speed = [](int speed) {
        return [speed](Play& play) {
            CHECK(play.ceiling() == speed);
            CHECK(play.run(3_seconds).ceiling() == open_in_the_target);
            CHECK(play.run(4_seconds).ceiling() == 0);
        };
    };
    for_each(tagged_room(shut), {w1(4), wr(90), s1(29), sr(63)}, at_speed(2));
    for_each(tagged_room(shut), {w1(108), wr(105), s1(111), sr(114)}, at_speed(8));
}

TEST_CASE("remote doors close for 30 seconds") {
    for_each(tagged_room(), {w1(16), wr(76)}, [](Play& play) {
        CHECK(play.run(64).ceiling() == 0);
        CHECK(play.until_heard(SoundId::DoorOpen) == 30_seconds);
        CHECK(play.run(2_seconds).ceiling() == 128);
    });
}

TEST_CASE("sector type 10 closes after 30 seconds, and type 14 opens after 5 minutes") {
    Play closing(tagged_room({.special = 10}));
    CHECK(closing.run(30_seconds - 1).ceiling() == 128);
    CHECK(closing.run(64).ceiling() == 0);
    Play opening(tagged_room({.ceiling = 0, .special = 14}));
    CHECK(opening.run(300_seconds - 1).ceiling() == 0);
    CHECK(opening.run(46).ceiling() == open_in_the_target);
}

TEST_CASE("a switch changes its texture, and a repeatable one springs back after a second") {
    for (const Trigger trigger : {s1(103), sr(61)}) {
        Plan plan = tagged_room(shut);
        const LineId line = plan.line_at({48, 0});
        plan.front(line).textures[map::SidePart::Middle] = "SW1COMP";
        Play play = set_off(plan, trigger);
        const map::Map& map = *play.game.map();
        const SideId side = map.lines[line].front_side;
        const auto is_back = [&] {
            return play.level().sides[side].middle == map.sides[side].textures[map::SidePart::Middle];
        };
        CHECK(play.heard(SoundId::SwitchOn) == 1);
        CHECK(play.until(is_back) == (trigger.repeats ? 1_seconds - 1 : Play::never));
    }
}

TEST_CASE("a switch that finds nothing to move is not spent, but a line that is walked over is") {
    Plan plan = tagged_room();
    const LineId wall = plan.trigger({48, 0}, 103, target_tag + 1);
    const LineId wire = plan.tripwire({1, 64}, {1, -64}, 2, target_tag + 1);
    Play play(plan);
    play.run(5, walk).use();
    CHECK(play.level().lines[wall].special == 103);
    CHECK(play.level().lines[wire].special == 0);
}

TEST_CASE("using a bare wall gives a grunt") {
    CHECK(Play(trigger_room()).use().heard(SoundId::NoWay) == 1);
}

}  // namespace gehenna::test
