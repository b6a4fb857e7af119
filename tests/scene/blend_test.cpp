#include "scene/blend.hpp"

#include <doctest/doctest.h>

namespace gehenna::scene {
namespace {

constexpr Fixed half = 1_units / 2;

World room_with(Fixed floor, std::vector<Actor> actors) {
    World world;
    world.sectors.add({.floor = {.height = floor}});
    world.actors = std::move(actors);
    return world;
}

/// After another frame of the same tic, of which nothing may be left.
World halfway(const World& from, const World& to) {
    Blend blend;
    blend.span(from, to);
    blend.at(half / 2);
    return blend.at(half);
}

TEST_CASE("between tics, actors are part of the way there, unless they are new or teleported") {
    const World from = room_with({}, {{.number = 1}, {.number = 2}, {.number = 4}});
    const Vec2 there{10_units, -20_units};
    const World to = room_with({}, {{.number = 2, .position = there},
                                    {.number = 4, .position = there, .jumps = 1},
                                    {.number = 5, .position = there}});
    const World between = halfway(from, to);
    REQUIRE(between.actors.size() == 3);
    CHECK(between.actors[0].position == Vec2{5_units, -10_units});
    CHECK(between.actors[1].position == there);
    CHECK(between.actors[2].position == there);
}

TEST_CASE("a lift glides, and an instant floor is never seen on its way") {
    CHECK(halfway(room_with(0_units, {}), room_with(8_units, {})).sectors[SectorId{0}].floor.height == 4_units);
    CHECK(halfway(room_with(0_units, {}), room_with(128_units, {})).sectors[SectorId{0}].floor.height == 128_units);
}

TEST_CASE("the camera turns the short way round, and jumps with a teleport") {
    const Camera from{.angle = 315_degrees};
    Camera to{.position = {64_units, {}}, .angle = 45_degrees};
    CHECK(blend(from, to, half).angle == 0_degrees);
    CHECK(blend(from, to, half).position.x == 32_units);
    CHECK(blend(from, to, 1_units).angle == to.angle);
    to.jumps = 1;
    CHECK(blend(from, to, half).position == to.position);
}

}  // namespace
}  // namespace gehenna::scene
