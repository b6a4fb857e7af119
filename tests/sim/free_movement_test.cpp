#include "triggers.hpp"

namespace gehenna::test {
namespace {

constexpr Command jump{.actions = Command::jump};

Command look_down(int degrees) {
    return {.look = static_cast<std::int16_t>(degrees * 65536 / 360)};
}

Plan with_free_aim(Plan plan) {
    plan.setup.options.free_aim = true;
    return plan;
}

}  // namespace

TEST_CASE("a jump rises 36 units, and the next must wait for 7 tics after landing") {
    Play play(hall());
    CHECK(z_of(play.run(8, jump).body()) == 36);
    play.until([&] { return z_of(play.body()) == 0; }, jump);
    CHECK(play.until([&] { return z_of(play.body()) > 0; }, jump) == 7);
}

TEST_CASE("a player can steer in the air only where jumping is allowed") {
    const auto drift = [](bool jumping) {
        Plan plan = hall();
        plan.setup.options.jumping = jumping;
        return x_of(Play(plan).run(1, jump).run(10, sprint).body());
    };
    CHECK(drift(false) == 0);
    CHECK(drift(true) == about(55 * 50.0 / 32 / 256));
}

TEST_CASE("the view pitches until just short of straight down, and can be centered") {
    Play play(hall());
    CHECK(play.run(1, look_down(45)).player().pitch == 45_degrees);
    CHECK(play.run(2, look_down(45)).player().pitch == 90_degrees - Angle::from_step(1));
    CHECK(play.run(1, {.look = Command::center_view}).player().pitch == Angle{});
}

TEST_CASE("with free aim, a bullet hits the floor where the player looks; without, it is still auto-aimed") {
    const Plan plan = hall().with_dummy({200, 0});
    Play free(with_free_aim(plan));
    CHECK(x_of(free.run(1, look_down(45)).shoot().the(ThingType::Puff)) == about(37));
    CHECK(Play(plan).run(1, look_down(45)).shoot().the(thing::barrel).health < 100000);
}

TEST_CASE("with free aim, a missile keeps its speed along the line of sight") {
    Play play(with_free_aim(hall({.ceiling = 1000})));
    const sim::Actor& rocket = play.wield(thing::rocket_launcher).run(1, look_down(-30)).shoot().the(ThingType::Rocket);
    CHECK(rocket.climb.to_double() == about(10));
    CHECK(rocket.velocity.x.to_double() == about(17.32));
}

TEST_CASE("a command can toggle noclip and god mode, which also brings a dead player back") {
    Play play(trigger_room());
    CHECK(x_of(play.run(1, {.actions = Command::toggle_noclip}).run(1_seconds, walk).body()) > 48);

    Play dying(hall({.special = 16}));
    dying.until([&] { return dying.player().health <= 0; });
    CHECK(dying.run(1, {.actions = Command::toggle_god}).run(2_seconds).body().health == 100);
    CHECK(dying.player().life == sim::Life::Alive);
}

}  // namespace gehenna::test
