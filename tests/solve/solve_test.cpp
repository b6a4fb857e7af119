#include "solve/solve.hpp"

#include <doctest/doctest.h>

#include "game/choose_compatibility.hpp"
#include "game/state.hpp"
#include "support/content_for_tests.hpp"

namespace gehenna::test {
namespace {

// Line specials.
constexpr int exit_switch = 11, walk_exit = 52, blue_door = 26, lift_switch = 62, teleporter = 97;
constexpr int gun_opens_door = 46, close_door_once = 3, open_door_switch = 103;
constexpr int raise_to_next_floor_again = 69;
// Things.
constexpr int blue_card = 5, landing = 14, barrel = 2035, demon = 3002, shotgun = 2001, keen = 72;

struct Solved {
    solve::Result result;
    game::Game game;  ///< After the run, if one was found.

    bool exits() const { return !game.results().empty(); }
    const sim::Player& player() const { return game.state().level.players()[0]; }
};

/// The search is given a number of legs and not a time, so it goes alike on any machine.
Solved solved(const std::shared_ptr<const game::Content>& content, Name map, bool monsters, int threads = 1) {
    constexpr int most_legs = 150;
    Diagnostics diagnostics;
    game::Setup setup = game::new_game_setup(*content, {.no_monsters = !monsters}, diagnostics).setup;
    setup.map = map;
    game::Game game(content, setup, diagnostics);
    std::vector<int> legs(threads);
    solve::Result result = solve::solve(game, threads, [&](int thread) { return ++legs[thread] <= most_legs; });
    if (result.commands) {
        for (const scene::Command& command : *result.commands) game.step({command}, diagnostics);
        game.step({}, diagnostics);
    }
    return {std::move(result), std::move(game)};
}

Solved solved(const MapSketch& sketch) {
    return solved(content_of(Iwad::Tiny, WadSketch().map(sketch)), "MAP01", true);
}

/// A room from (0, 0) to (512, 512) with the player in it.
MapSketch first_room(const Room& room = {}) {
    MapSketch sketch;
    sketch.room({0, 0}, {512, 512}, room);
    sketch.player({64, 256});
    return sketch;
}

/// Adds a room to the east, from `west` to 1024, with the exit on its far wall.
MapSketch& add_exit_room(MapSketch& sketch, int west, const Room& room = {}) {
    sketch.room({west, 0}, {1024, 512}, room);
    sketch.trigger({1024, 256}, exit_switch);
    return sketch;
}

MapSketch behind_door(int special, const Room& door = {}) {
    MapSketch sketch = first_room();
    sketch.door({512, 192}, {528, 320}, special, door);
    return add_exit_room(sketch, 528);
}

TEST_CASE("the solver opens a door and presses the exit switch") {
    CHECK(solved(behind_door(1)).exits());
}

TEST_CASE("it fetches the key to a locked door") {
    MapSketch sketch = behind_door(blue_door);
    sketch.thing(blue_card, {64, 64});
    CHECK(solved(sketch).exits());
}

TEST_CASE("with the key behind its own door it finds no run, and says how far it got") {
    MapSketch sketch = behind_door(blue_door);
    sketch.thing(blue_card, {800, 256});
    const solve::Result result = solved(sketch).result;
    CHECK_FALSE(result.commands);
    CHECK_FALSE(result.furthest.knows_exit);
    CHECK(result.furthest.position.x < 512_units);
}

TEST_CASE("it calls a lift and rides it") {
    MapSketch sketch = first_room({.ceiling = 320});
    sketch.room({512, 192}, {640, 320}, {.floor = 128, .ceiling = 320, .tag = 1});
    add_exit_room(sketch, 640, {.floor = 128, .ceiling = 320}).trigger({512, 256}, lift_switch, 1);
    CHECK(solved(sketch).exits());
}

TEST_CASE("it jumps a gap that a running player clears, and no wider one") {
    const auto with_gap = [](int width) {
        MapSketch sketch = first_room();
        sketch.room({512, 0}, {512 + width, 512}, {.floor = -256});
        return add_exit_room(sketch, 512 + width);
    };
    CHECK(solved(with_gap(144)).exits());
    CHECK_FALSE(solved(with_gap(256)).result.commands);
}

TEST_CASE("it takes a teleporter") {
    MapSketch sketch = first_room();
    add_exit_room(sketch, 640, {.tag = 1}).tripwire({256, 320}, {256, 192}, teleporter, 1);
    sketch.thing(landing, {768, 256});
    CHECK(solved(sketch).exits());
}

TEST_CASE("it shoots a switch") {
    MapSketch sketch = behind_door(0, {.tag = 1});
    sketch.trigger({256, 512}, gun_opens_door, 1);
    CHECK(solved(sketch).exits());
}

TEST_CASE("it raises a bridge in as many steps as that takes") {
    MapSketch sketch = first_room();
    sketch.room({512, 0}, {800, 512}, {.floor = -256, .tag = 1});
    sketch.room({576, 512}, {640, 576}, {.floor = -128});
    add_exit_room(sketch, 800);
    sketch.trigger({256, 512}, raise_to_next_floor_again, 1);
    CHECK(solved(sketch).exits());
}

TEST_CASE("it does first what a drop would put out of reach") {
    MapSketch sketch = first_room();
    sketch.room({512, 0}, {768, 512}, {.floor = -128});
    sketch.door({768, 192}, {784, 320}, 0, {.floor = -128, .tag = 1});
    sketch.room({784, 192}, {880, 320}, {.floor = -128});
    sketch.door({880, 192}, {896, 320}, blue_door, {.floor = -128});
    sketch.room({-2048, 192}, {0, 320});
    add_exit_room(sketch, 896, {.floor = -128}).trigger({640, 512}, open_door_switch, 1);
    sketch.thing(blue_card, {-2000, 256});
    CHECK(solved(sketch).exits());
}

TEST_CASE("it goes round a line that would shut the way for good") {
    MapSketch sketch = first_room();
    sketch.room({512, 0}, {1536, 512});
    sketch.room({1536, 192}, {1552, 320}, {.ceiling = 64, .tag = 1});
    sketch.room({1552, 0}, {1808, 512});
    sketch.tripwire({256, 96}, {256, 416}, close_door_once, 1);
    sketch.tripwire({1700, 64}, {1700, 448}, walk_exit);
    CHECK(solved(sketch).exits());
}

TEST_CASE("it clears a barrel or a monster out of a narrow passage") {
    for (const int obstacle : {barrel, demon}) {
        MapSketch sketch = first_room();
        sketch.room({512, 224}, {900, 288});
        add_exit_room(sketch, 900).thing(obstacle, {700, 256}, 180);
        sketch.thing(shotgun, {128, 256});
        CAPTURE(obstacle);
        CHECK(solved(sketch).exits());
    }
}

TEST_CASE("it kills a boss whose death opens the way") {
    MapSketch sketch = behind_door(0, {.tag = 666});
    sketch.thing(keen, {400, 64});
    const Solved run = solved(sketch);
    CHECK(run.exits());
    CHECK(run.player().score.kills == 1);
}

TEST_CASE("it finishes a real map among its monsters, on any number of threads") {
    CHECK(solved(content_of(Iwad::Freedoom2), "MAP01", true, 2).exits());
}

TEST_CASE("on one thread it always finds the same run") {
    const auto content = content_of(Iwad::Freedoom1);
    const Solved first = solved(content, "E1M1", false);
    REQUIRE(first.exits());
    CHECK(solved(content, "E1M1", false).result.commands == first.result.commands);
}

}  // namespace
}  // namespace gehenna::test
