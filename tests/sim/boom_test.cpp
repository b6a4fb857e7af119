#include "triggers.hpp"

namespace gehenna::test {

namespace {

constexpr Compatibility boom = Compatibility::Boom;

// The fields of a generalized type, from boomref.txt. The lowest three bits are the trigger.
namespace general {
constexpr int floor = 0x6000, ceiling = 0x4000, door = 0x3C00, locked_door = 0x3800, lift = 0x3400, stairs = 0x3000;
constexpr int crusher = 0x2F80;
constexpr int up = 0x40;
constexpr int speed(int step) {
    return step << 3;
}
constexpr int target(int number) {
    return number << 7;
}
}  // namespace general

/// A hall whose sector has `type`, and a line of that length and special which is tagged to it.
Plan controlled_hall(int special, Spot extent, int type = 0, Compatibility level = boom) {
    Plan plan = hall({.special = type, .tag = target_tag}, 2000).under(level);
    plan.room({3000, -400}, {3800, 400});
    plan.tripwire({3400, 0}, {3400 + extent.x, extent.y}, special, target_tag);
    return plan;
}

}  // namespace

TEST_CASE("Boom's line types do nothing under Doom's rules") {
    Plan plan = tagged_room();
    plan.trigger({48, 0}, general::floor + 2 + general::target(1), target_tag);
    CHECK(Play(plan).use().floor() == 0);
    CHECK(Play(plan.under(boom)).use().floor() == -1);
}

TEST_CASE("a generalized type's lowest bits choose its trigger, and the next its speed") {
    const int type = general::floor + general::target(1);
    check_moves(tagged_room({}, boom), {w1(type), wr(type + 1), s1(type + 2), sr(type + 3), g1(type + 4), gr(type + 5)},
                Part::Floor, -64, 1);
    for (const int step : {1, 2, 3})
        check_moves(tagged_room({}, boom), {w1(type + general::speed(step))}, Part::Floor, -64, 1 << step);
}

TEST_CASE("a generalized type that is pushed acts on the sector behind it") {
    Plan plan = two_rooms_with_door(general::door + 7).under(boom);
    CHECK(Play(plan).use().ceiling() == 2);
}

TEST_CASE("generalized floors and ceilings go to each of their targets") {
    using namespace general;
    const Plan plan = tagged_room({}, boom);
    const auto floor_goes = [&](int fields, int goal) {
        check_moves(plan, {w1(general::floor + fields)}, Part::Floor, goal, 1);
    };
    floor_goes(up + target(0), 80);
    floor_goes(up + target(2), 32);
    floor_goes(target(2), -64);
    floor_goes(up + target(3), 96);
    floor_goes(up + target(4), 128);
    floor_goes(target(5), -128);
    floor_goes(up + target(6), 24);
    floor_goes(target(7), -32);

    const auto ceiling_goes = [&](int fields, int goal) {
        check_moves(plan, {w1(ceiling + fields)}, Part::Ceiling, goal, 1);
    };
    ceiling_goes(up + target(0), 192);
    ceiling_goes(target(1), 96);
    ceiling_goes(up + target(2), 160);
    ceiling_goes(target(3), 80);
    ceiling_goes(target(4), 0);
    ceiling_goes(up + target(6), 152);
    ceiling_goes(target(7), 96);
}

TEST_CASE("a generalized floor may copy the flat, or flat and type, of where it arrives") {
    constexpr int numeric_model = 0x20, flat_only = 0x800, flat_and_type = 0xC00;
    for (const int change : {flat_only, flat_and_type}) {
        Play play = set_off(tagged_room({}, boom), w1(general::floor + general::target(1) + numeric_model + change));
        play.run(3_seconds);
        CHECK(play.level().sectors[second_sector].floor.flat == play.level().sectors[SectorId{2}].floor.flat);
        CHECK(play.level().sector_play[second_sector].special.damage.amount == (change == flat_only ? 0 : 5));
    }
}

TEST_CASE("generalized doors and lifts wait as long as they are told") {
    const std::array door_tics{1_seconds, 150, 300, 30_seconds};
    const std::array lift_tics{1_seconds, 3_seconds, 5_seconds, 10_seconds};
    for (int delay = 0; delay < 4; ++delay) {
        Play door = set_off(tagged_room({.ceiling = 0}, boom), w1(general::door + (delay << 8)));
        CHECK(door.run(46).until_heard(SoundId::DoorClose) == door_tics[delay]);
        Play lift = set_off(tagged_room({}, boom), w1(general::lift + (delay << 6)));
        lift.until_heard(SoundId::LiftStop);
        CHECK(lift.until_heard(SoundId::LiftStart) == lift_tics[delay]);
    }
}

TEST_CASE("a generalized lock can tell a card from a skull, or ask for any key or for all") {
    using namespace thing;
    const auto opens = [](int fields, std::initializer_list<int> keys) {
        Play play(two_rooms_with_door(general::locked_door + 7 + fields).under(boom));
        for (const int key : keys) play.give(key);
        return play.use().ceiling() > 0;
    };
    constexpr int any = 0, red_card_lock = 1 << 6, all = 7 << 6, skulls_are_cards = 1 << 9;
    CHECK_FALSE(opens(any, {}));
    CHECK(opens(any, {yellow_skull}));
    CHECK(opens(red_card_lock, {red_card}));
    CHECK_FALSE(opens(red_card_lock, {red_skull}));
    CHECK(opens(red_card_lock + skulls_are_cards, {red_skull}));
    CHECK_FALSE(opens(all, {red_card, blue_card, yellow_card}));
    CHECK(opens(all + skulls_are_cards, {red_card, blue_skull, yellow_card}));
}

TEST_CASE("generalized stairs build down as well as up, and crushers run at any speed") {
    constexpr int step_24 = 3 << 6, stairs_up = 1 << 8;
    check_moves(tagged_room({}, boom), {w1(general::stairs + step_24)}, Part::Floor, -24, 0.25);
    check_moves(tagged_room({}, boom), {w1(general::stairs + stairs_up + general::speed(2))}, Part::Floor, 4, 2);
    CHECK(set_off(tagged_room({}, boom), s1(general::crusher + 2 + general::speed(3))).run(14).ceiling() == 8);
}

TEST_CASE("a generalized crusher cannot be set off by walking until MBF21") {
    Plan plan = tagged_room({}, boom);
    plan.tripwire({1, 64}, {1, -64}, general::crusher, target_tag);
    CHECK(Play(plan).run(5, sprint).ceiling() == 128);
    CHECK(Play(plan.under(Compatibility::Mbf21)).run(5, sprint).ceiling() == 123);
}

TEST_CASE("an elevator moves floor and ceiling together") {
    for_each(tagged_room({}, boom), {w1(227), wr(228), s1(229), sr(230)}, [](Play& play) {
        CHECK(play.floor() == 4);
        CHECK(play.run(1_seconds).floor() == 32);
        CHECK(play.ceiling() == 160);
    });
    check_moves(tagged_room({}, boom), {w1(231), wr(232), s1(233), sr(234)}, Part::Ceiling, 64, 4);
}

TEST_CASE("from Boom on, a sector's floor and ceiling can move at once") {
    for (const Compatibility level : {Compatibility::Doom19, boom}) {
        Plan plan = tagged_room({}, level);
        plan.tripwire({8, 64}, {8, -64}, 44, target_tag);
        CHECK((set_off(plan, w1(38)).run(20, walk).ceiling() < 128) == (level == boom));
    }
}

TEST_CASE("a line may pass a use on to the one behind it") {
    Plan plan = tagged_room({}, boom);
    const LineId near = plan.tripwire({24, 64}, {24, -64}, 138, target_tag);
    plan.trigger({48, 0}, 23, target_tag);
    CHECK(Play(plan).use().floor() == 0);
    plan[near].flags.add(map::LineFlag::PassesUse);
    CHECK(Play(plan).use().floor() == -1);
}

TEST_CASE("a generalized sector can hurt and be a secret at once") {
    constexpr int hurts_10 = 2 << 5, secret = 1 << 7;
    Play play(hall({.special = hurts_10 + secret}).under(boom));
    CHECK(play.next_wound(play.body()) == 10);
    CHECK(play.player().score.secrets == 1);
}

TEST_CASE("walls scroll right, or by their own offsets") {
    const auto after_10_tics = [](int special) {
        Plan plan = trigger_room(boom);
        const LineId wall = plan.trigger({48, 0}, special);
        plan.front(wall).x_offset = 2;
        plan.front(wall).y_offset = 3;
        return Play(plan).run(9).level().sides[SideId{plan[wall].front}].offset;
    };
    CHECK(after_10_tics(85) == Vec2{-8_units, 3_units});
    CHECK(after_10_tics(255) == Vec2{-18_units, 33_units});
}

TEST_CASE("a floor scrolls a unit a tic for each 32 of its line, and a conveyor carries things as fast") {
    Play scrolling(controlled_hall(251, {0, 64}));
    CHECK(scrolling.run(9).level().sectors[first_sector].floor.scroll == Vec2{{}, 20_units});
    CHECK(y_of(scrolling.body()) == 0);

    Play carried(controlled_hall(252, {64, 0}));
    const double before = x_of(carried.run(3_seconds).body());
    CHECK(x_of(carried.run(1).body()) - before == about(2));
}

TEST_CASE("a player coasts further on ice than on a plain floor, and less far in mud") {
    constexpr int friction = 1 << 8;
    for (const Compatibility level : {boom, Compatibility::Mbf}) {
        const auto share_kept = [&](int length, int type) {
            Play play(controlled_hall(223, {length, 0}, type, level));
            const double speed = play.run(1_seconds, sprint).body().velocity.x.to_double();
            return play.run(1).body().velocity.x.to_double() / speed;
        };
        CHECK(share_kept(160, 0) == about(0.906));
        CHECK(share_kept(160, friction) == about(0.9625));
        CHECK(share_kept(50, friction) == about(0.859));
    }
}

TEST_CASE("a current pushes a player on the floor twice as hard as a wind, if the sector allows it") {
    constexpr int pushes = 1 << 9;
    const auto drift = [](int special, int type) {
        return x_of(Play(controlled_hall(special, {128, 0}, type)).run(1_seconds).body());
    };
    CHECK(drift(225, pushes) > 100);
    CHECK(drift(224, pushes) == about(drift(225, pushes) / 2));
    CHECK(drift(225, 0) == 0);
}

TEST_CASE("a player on a step beside a windy sector is on the ground, though above its floor") {
    const auto push = [](int step) {
        Plan plan = hall({.floor = step}, 8).under(boom);
        plan.room({8, -256}, {512, 256}, {.special = 1 << 9, .tag = target_tag});
        plan.tripwire({100, 100}, {100, 164}, 224, target_tag);
        return Play(plan).body().velocity.y;
    };
    CHECK(push(0) > 0_units);
    CHECK(push(8) == push(0));
}

TEST_CASE("a point pushes away or pulls, out to twice the length of its line") {
    const auto drift = [](int point, int distance) {
        return x_of(Play(controlled_hall(226, {100, 0}, 1 << 9).with(point, {distance, 0})).run(10).body());
    };
    CHECK(drift(thing::pusher, 100) < 0);
    CHECK(drift(thing::puller, 100) > 0);
    CHECK(drift(thing::puller, 210) == 0);
}

TEST_CASE("a silent teleporter keeps a player's speed, turned as the landing is, and makes no fog") {
    Plan plan = tagged_room({}, boom).with(thing::landing, in_the_target, west);
    plan.tripwire({16, 64}, {16, -64}, 208, target_tag);
    Play play(plan);
    play.until([&] { return x_of(play.body()) > 1000; }, walk);
    CHECK(play.spawned(ThingType::TeleportFog) == 0);
    CHECK(play.body().angle.to_degrees() == about(west));
    CHECK(play.body().velocity.x.to_double() < -3);
}

TEST_CASE("a teleporter between lines keeps a player's place along the line") {
    Plan plan = tagged_room({}, boom);
    plan.tripwire({16, 16}, {16, -48}, 244, target_tag);
    plan.tripwire({1064, 32}, {1064, 96}, 0, target_tag);
    Play play(plan);
    play.until([&] { return x_of(play.body()) > 1000; }, walk);
    CHECK(x_of(play.body()) == about(1064));
    CHECK(y_of(play.body()) == about(80));
    CHECK(play.body().velocity.x.to_double() > 3);
}

TEST_CASE("lines lend a sector another's light or heights") {
    CHECK(Play(controlled_hall(213, {64, 0})).level().sectors[first_sector].floor.light_from == second_sector);
    CHECK(Play(controlled_hall(261, {64, 0})).level().sectors[first_sector].ceiling.light_from == second_sector);
    CHECK(Play(controlled_hall(242, {64, 0})).level().sectors[first_sector].water_line != LineId::None);
}

}  // namespace gehenna::test
