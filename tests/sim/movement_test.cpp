#include <cmath>

#include "play.hpp"

namespace gehenna::test {

TEST_CASE("each unit of a command adds a 32nd of a unit of speed, and friction keeps 29/32 of it") {
    Play play(hall());
    play.run(1, walk);
    CHECK(x_of(play.body()) == about(25.0 / 32));
    CHECK(play.body().velocity.x.to_double() == about(25.0 / 32 * 29 / 32));
}

TEST_CASE("a player runs at 16 2/3 units a tic, and faster when strafing as well") {
    const auto top_speed = [](Command command) {
        Plan plan;
        plan.room({-256, -4000}, {4000, 256});
        plan.player({0, 0});
        Play play(plan);
        const Vec2 before = play.run(3_seconds, command).body().position;
        const Vec2 step = play.run(1, command).body().position - before;
        return std::hypot(step.x.to_double(), step.y.to_double());
    };
    CHECK(top_speed(sprint) == about(16.67));
    CHECK(top_speed({.forward = 50, .strafe = 40}) == about(21.34));
}

TEST_CASE("a player who lets go coasts to a dead stop") {
    Play play(hall());
    const double let_go_at = x_of(play.run(10, sprint).body());
    play.run(2_seconds);
    CHECK(x_of(play.body()) > let_go_at + 90);
    CHECK_FALSE(play.body().velocity);
}

TEST_CASE("turning is to the left, in 65536ths of a turn") {
    CHECK(Play(hall()).run(2, {.turn = 8192}).body().angle == 90_degrees);
}

TEST_CASE("a wall stops a player 16 units off, and one met at a slant is slid along") {
    Play play(hall({}, 64));
    play.run(2_seconds, walk);
    CHECK(x_of(play.body()) <= 48);
    CHECK(x_of(play.body()) > 47);
    play.run(1, {.turn = 8192}).run(20, walk);
    CHECK(x_of(play.body()) <= 48);
    CHECK(y_of(play.body()) > 40);
}

TEST_CASE("a player climbs a step of 24 units, and fits under a ceiling of 56") {
    const auto gets_into = [](const Room& room) {
        return x_of(Play(two_rooms(room)).run(1_seconds, walk).body()) > 64;
    };
    CHECK(gets_into({.floor = 24}));
    CHECK_FALSE(gets_into({.floor = 25}));
    CHECK(gets_into({.ceiling = 56}));
    CHECK_FALSE(gets_into({.ceiling = 55}));
}

TEST_CASE("a player stays on a ledge until wholly off it, then falls faster by a unit each tic") {
    Play play(two_rooms({.floor = -200}));
    play.until([&] { return z_of(play.body()) < 0; }, walk);
    CHECK(x_of(play.body()) >= 64 + 16);
    CHECK(z_of(play.body()) == -2);
    CHECK(z_of(play.run(2).body()) == -2 - 3 - 4);

    SUBCASE("with no way to steer or slow") {
        const Vec2 velocity = play.body().velocity;
        CHECK(play.run(3, {.strafe = 40}).body().velocity == velocity);
    }
    SUBCASE("and lands with a grunt, unhurt") {
        play.run(1_seconds);
        CHECK(z_of(play.body()) == -200);
        CHECK(play.heard(SoundId::Oof) == 1);
        CHECK(play.player().health == 100);
    }
}

TEST_CASE("an impassable line stops everyone, and one that blocks monsters only them") {
    for (const auto flag : {map::LineFlag::Blocking, map::LineFlag::BlocksMonsters}) {
        Plan plan = two_rooms({}).with(thing::demon, {200, 0}).with_tough_player();
        plan[plan.line_at({64, 0})].flags.add(flag);
        Play play(plan);
        CHECK(play.until([&] { return x_of(play.the(thing::demon)) < 64 + 30; }) == Play::never);
        const bool crossed = play.until([&] { return x_of(play.body()) > 49; }, walk) != Play::never;
        CHECK(crossed == (flag == map::LineFlag::BlocksMonsters));
    }
}

TEST_CASE("a solid thing blocks the way however far below it is") {
    Play play(two_rooms({.floor = -500}).with(thing::pillar, {90, 0}));
    CHECK(x_of(play.run(2_seconds, walk).body()) <= 90 - 32);
}

TEST_CASE("a walking monster will not step off a ledge of more than 24 units, but a floating one will") {
    const auto comes_down = [](int monster, int height) {
        Play play(
            two_rooms({.floor = height, .ceiling = 256}, {.ceiling = 256}).with(monster, {110, 0}).with_tough_player());
        play.move_to({-200, 0});
        return play.until([&] { return x_of(play.the(monster)) < 20; }) != Play::never;
    };
    CHECK(comes_down(thing::demon, 24));
    CHECK_FALSE(comes_down(thing::demon, 25));
    CHECK(comes_down(thing::cacodemon, 64));
}

TEST_CASE("a pause in the commands stops the level until the next") {
    Play play(hall());
    play.run(1, {.buttons = Command::pause}).run(10, walk);
    CHECK(x_of(play.body()) == 0);
    play.run(1, {.buttons = Command::pause}).run(1, walk);
    CHECK(x_of(play.body()) > 0);
}

}  // namespace gehenna::test
