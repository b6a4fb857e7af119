#include "play.hpp"
#include "sim/physics/sight.hpp"

namespace gehenna::test {

namespace {

bool wakes_by_sight(const Plan& plan) {
    return Play(plan).run(1_seconds).is_awake(thing::imp);
}

bool wakes_by_noise(const Plan& plan) {
    return Play(plan).shoot().run(1_seconds).is_awake(thing::imp);
}

/// Off the line of fire, with its back to the player.
Plan& with_imp_facing_away(Plan& plan) {
    return plan.with(thing::imp, {400, 200}, east);
}

}  // namespace

TEST_CASE("a monster sees what is ahead of it, and what is behind only within reach") {
    CHECK(wakes_by_sight(hall().with(thing::imp, {400, 0}, west)));
    CHECK_FALSE(wakes_by_sight(hall().with(thing::imp, {400, 0}, east)));
    CHECK(wakes_by_sight(hall().with(thing::imp, {60, 0}, east)));
}

TEST_CASE("a closed door and a high wall block sight, but a low wall does not") {
    CHECK_FALSE(wakes_by_sight(two_rooms_with_door().with(thing::imp, {400, 0})));
    for (const int height : {32, 64}) {
        Plan plan = hall().with(thing::imp, {400, 0});
        plan.room({190, -200}, {210, 200}, {.floor = height});
        CHECK(wakes_by_sight(plan) == (height == 32));
    }
}

TEST_CASE("rounding blinds one who stands right on the edge of a step, even under MBF21") {
    const auto sees_from = [](Vec2 spot) {
        Plan plan = hall({}, 2000).under(Compatibility::Mbf21).with(thing::barrel, {1077, 184});
        plan.polygon({{900, 0}, {1004, 0}, {1024, -255}, {900, -255}}, {.floor = 16});
        Play play(plan);
        sim::Level level = play.cheat(scene::cheat::MoveTo{spot}).level();
        return sim::can_see(level, play.body(), play.the(thing::barrel));
    };
    // A hair inside the step's edge, where exact sums would put the edge just ahead, and Doom's put it just behind.
    const Vec2 edge{1004_units + Fixed{51460}, -Fixed{656200}};
    CHECK_FALSE(sees_from(edge));
    CHECK(sees_from(edge - Vec2{1_units / 2, {}}));
}

TEST_CASE("REJECT can blind a monster to a player in plain view") {
    Plan plan = two_rooms({}).with(thing::imp, {400, 0});
    plan.more_lumps.lump("REJECT", {0b0100});
    CHECK_FALSE(wakes_by_sight(plan));
    plan.more_lumps["REJECT"] = {0b0010};
    CHECK(wakes_by_sight(plan));
}

TEST_CASE("a shot wakes monsters through any opening, but not through a closed door") {
    Plan open = two_rooms({.floor = 127, .ceiling = 256});
    CHECK(wakes_by_noise(with_imp_facing_away(open)));
    Plan closed = two_rooms_with_door();
    CHECK_FALSE(wakes_by_noise(with_imp_facing_away(closed)));
}

TEST_CASE("noise passes one line that blocks sound, but not two") {
    Plan plan = hall({}, 64);
    plan.room({64, -256}, {128, 256});
    plan.room({128, -256}, {512, 256});
    with_imp_facing_away(plan);
    plan[plan.line_at({64, 0})].flags.add(map::LineFlag::BlocksSound);
    CHECK(wakes_by_noise(plan));
    plan[plan.line_at({128, 0})].flags.add(map::LineFlag::BlocksSound);
    CHECK_FALSE(wakes_by_noise(plan));
}

TEST_CASE("a monster in ambush that has heard a noise waits for a line of sight, even behind it") {
    Plan plan = hall();
    plan.room({190, -100}, {210, 250}, {.floor = 100});
    plan.thing(thing::imp, {400, 0}, east).options.add(map::ThingOption::Ambush);
    Play play(plan);
    CHECK_FALSE(play.shoot().run(1_seconds).is_awake(thing::imp));
    CHECK(play.move_to({250, 0}).run(1_seconds).is_awake(thing::imp));
}

}  // namespace gehenna::test
