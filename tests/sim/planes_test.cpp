#include "triggers.hpp"

namespace gehenna::test {

namespace {

/// Three steps in a row from the target, each line facing the step before. The third has `last_flat`.
Plan flight_of_stairs(Name last_flat) {
    Plan plan = trigger_room();
    plan.room({1000, 0}, {1128, 128}, {.tag = target_tag});
    plan.room({1128, 0}, {1160, 128});
    plan.room({1160, 0}, {1192, 128}, {.floor_flat = last_flat});
    return plan;
}

bool has_flat_of(const Play& play, SectorId model) {
    return play.level().sectors[second_sector].floor.flat == play.game.map()->sectors[model].floor_flat;
}

}  // namespace

TEST_CASE("floors lower to the lowest or highest floor around") {
    check_moves(tagged_room(), {w1(38), wr(82), s1(23), sr(60)}, Part::Floor, -64, 1);
    check_moves(tagged_room({.floor = 120}), {w1(19), wr(83), s1(102), sr(45)}, Part::Floor, 80, 1);
    check_moves(tagged_room({.floor = 120}), {w1(36), wr(98), s1(71), sr(70)}, Part::Floor, 80 + 8, 4);
}

TEST_CASE("floors rise to the next floor, or to the lowest ceiling around") {
    check_moves(tagged_room(), {w1(119), wr(128), s1(18), sr(69)}, Part::Floor, 32, 1);
    check_moves(tagged_room(), {w1(130), wr(129), s1(131), sr(132)}, Part::Floor, 32, 4);
    check_moves(tagged_room(), {w1(5), wr(91), s1(101), sr(64), g1(24)}, Part::Floor, 96, 1);
    check_moves(tagged_room(), {w1(56), wr(94), s1(55), sr(65)}, Part::Floor, 96 - 8, 1);
}

TEST_CASE("floors rise by 24, by 512, or by their shortest lower texture") {
    check_moves(tagged_room(), {w1(58), wr(92), w1(59), wr(93)}, Part::Floor, 24, 1);
    check_moves(tagged_room({.ceiling = 1000}), {s1(140)}, Part::Floor, 512, 1);
    check_moves(tagged_room({.ceiling = 1000}), {w1(30), wr(96)}, Part::Floor, 128, 1);
}

TEST_CASE("a floor that changes as it rises takes the trigger's flat at once") {
    const Plan plan = tagged_room({.floor_flat = other_flat});
    check_moves(plan, {w1(22), wr(95), s1(20), sr(68), g1(47), s1(14), sr(67)}, Part::Floor, 32, 0.5);
    check_moves(plan, {s1(15), sr(66)}, Part::Floor, 24, 0.5);
    for_each(plan, {w1(22), s1(14), s1(15), w1(59)}, [](Play& play) { CHECK(has_flat_of(play, first_sector)); });
}

TEST_CASE("a floor that changes as it lowers takes the flat and type of where it arrives") {
    for_each(tagged_room(), {w1(37), wr(84)}, [](Play& play) {
        constexpr SectorId lowest{2};
        CHECK_FALSE(has_flat_of(play.run(60), lowest));
        CHECK(has_flat_of(play.run(10), lowest));
        CHECK(play.level().sector_play[second_sector].special.damage.amount == 5);
    });
}

TEST_CASE("a rising floor carries what is on it, and waits where that no longer fits") {
    Play play = set_off(tagged_room().with(thing::barrel, in_the_target), w1(5));
    play.run(5_seconds);
    CHECK(play.floor() == 128 - 42);
    CHECK(z_of(play.the(thing::barrel)) == play.floor());
    CHECK(play.the(thing::barrel).health == 20);
}

TEST_CASE("lifts go down to the lowest floor, wait 3 seconds, and come back") {
    const auto at_speed = [](int speed) {
        return [speed](Play& play) {
            CHECK(play.floor() == -speed);
            play.until_heard(SoundId::LiftStop);
            CHECK(play.floor() == -64);
            CHECK(play.until_heard(SoundId::LiftStart) == 3_seconds);
            CHECK(play.run(10_seconds).floor() == 0);
        };
    };
    for_each(tagged_room(), {w1(10), wr(88), s1(21), sr(62)}, at_speed(4));
    for_each(tagged_room(), {w1(121), wr(120), s1(122), sr(123)}, at_speed(8));
}

TEST_CASE("a perpetual lift goes between the lowest and highest floors until it is stopped") {
    for (const int stop : {54, 89}) {
        Plan plan = tagged_room({.ceiling = 256});
        const LineId brake = plan.tripwire({-200, 64}, {-200, -64}, stop, target_tag);
        for_each(plan, {w1(53), wr(87)}, [&](Play& play) {
            for (const int height : {-64, 80, -64, 0})
                CHECK(play.until([&] { return play.floor() == height; }) != Play::never);
            CHECK(play.cheat(scene::cheat::ActivateLine{brake}).run(5_seconds).floor() == 0);
        });
    }
}

TEST_CASE("ceilings lower to the floor or 8 above it, or rise to the highest around") {
    check_moves(tagged_room(), {s1(41), sr(43)}, Part::Ceiling, 0, 1);
    check_moves(tagged_room(), {w1(44), wr(72)}, Part::Ceiling, 8, 1);
    check_moves(tagged_room(), {w1(40)}, Part::Ceiling, 192, 1);
}

TEST_CASE("crushers go down to 8 above the floor and up again, for ever") {
    const auto at_speed = [](int speed) {
        return [speed](Play& play) {
            CHECK(play.ceiling() == 128 - speed);
            for (const int height : {8, 128, 8})
                CHECK(play.until([&] { return play.ceiling() == height; }) != Play::never);
        };
    };
    for_each(tagged_room(), {w1(25), wr(73), s1(49), w1(141)}, at_speed(1));
    for_each(tagged_room(), {w1(6), wr(77)}, at_speed(2));
    CHECK(set_off(tagged_room(), w1(141)).run(3_seconds).heard(SoundId::StoneMove) == 0);
}

TEST_CASE("a crusher does 10 damage every 4 tics, and a slow one drops to an eighth of its speed meanwhile") {
    Play play = set_off(tagged_room().with_dummy(in_the_target), w1(25));
    const sim::Actor& dummy = play.the(thing::barrel);
    CHECK(play.next_wound(dummy) == 10);
    const int health = dummy.health;
    const double height = play.ceiling();
    play.run(16);
    CHECK(dummy.health == health - 40);
    CHECK(play.ceiling() == height - 2);
}

TEST_CASE("a crusher leaves a monster as a pool of gibs, and destroys what it dropped") {
    Play play = set_off(tagged_room().with(thing::zombieman, in_the_target), w1(25));
    play.run(20_seconds);
    CHECK(play.the(thing::zombieman).state == StateId::CrushedGibs);
    CHECK(play.spawned(ThingType::Clip) == 1);
    CHECK(play.count(thing::clip) == 0);
}

TEST_CASE("a stopped crusher stays where it is") {
    for (const int stop : {57, 74}) {
        Plan plan = tagged_room();
        const LineId brake = plan.tripwire({-200, 64}, {-200, -64}, stop, target_tag);
        CHECK(set_off(plan, w1(25)).run(9).cheat(scene::cheat::ActivateLine{brake}).run(1_seconds).ceiling() == 118);
    }
}

TEST_CASE("stairs rise by 8 or 16 a step, for as long as the flat stays the same") {
    const auto by = [](int step, double speed) {
        return [=](Play& play) {
            CHECK(play.floor() == speed);
            play.run(5_seconds);
            for (const int number : {1, 2, 3}) CHECK(play.floor(SectorId{number}) == number * step);
        };
    };
    const Name same_flat = Room{}.floor_flat;
    for_each(flight_of_stairs(same_flat), {w1(8), s1(7)}, by(8, 0.25));
    for_each(flight_of_stairs(same_flat), {w1(100), s1(127)}, by(16, 4));
    CHECK(set_off(flight_of_stairs(other_flat), s1(7)).run(5_seconds).floor(SectorId{3}) == 0);
}

TEST_CASE("a donut's pillar sinks and its moat rises, both to the floor outside") {
    Plan plan = trigger_room();
    plan.room({1000, 0}, {1400, 400}, {.floor = 8});
    const SectorId moat = plan.room({1100, 100}, {1300, 300}, {.floor = -24, .special = 7, .floor_flat = other_flat});
    const SectorId pillar = plan.room({1180, 180}, {1220, 220}, {.floor = 100, .tag = target_tag});
    for (const Spot edge : {Spot{1100, 200}, Spot{1300, 200}, Spot{1200, 100}, Spot{1200, 300}})
        plan.flip(plan.line_at(edge));
    Play play = set_off(plan, s1(9));
    play.run(6_seconds);
    CHECK(play.floor(pillar) == 8);
    CHECK(play.floor(moat) == 8);
    CHECK(play.level().sectors[moat].floor.flat == play.level().sectors[second_sector].floor.flat);
    CHECK(play.level().sector_play[moat].special.damage.amount == 0);
}

}  // namespace gehenna::test
