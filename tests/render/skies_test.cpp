// What SKYDEFS and MAPINFO do to the sky.

#include <doctest/doctest.h>

#include "core/time.hpp"
#include "support/json_lump.hpp"
#include "test_art.hpp"

namespace gehenna::render {
namespace {

using test::Mentions;

/// The wall ahead is low, so the sky reaches down to row 96.
MapSketch yard(Name ceiling_flat = "F_SKY1") {
    return hall({.ceiling = 42, .ceiling_flat = ceiling_flat});
}

test::Loaded with_skydefs(std::string_view data, const MapSketch& sketch = yard()) {
    WadSketch pwad = test_art(sketch);
    pwad.lump("TX_START").lump("HILLS", painting(8, 128, [](int, int y) { return y < 60 ? 0 : grate; }));
    pwad.lump("BARS", painting(8, 16, [](int, int y) { return y < 8 ? grate : 0; }));
    pwad.lump("TALL", painting(8, 240, [](int, int y) { return y < 120 ? sky : grate; })).lump("TX_END");
    return test::load(test::Iwad::Tiny, pwad.text("SKYDEFS", test::json_lump("skydefs", data)));
}

/// A level under the one sky that SKYDEFS defines.
struct SkyLevel : StillLevel {
    SkyLevel(Name name, std::string_view fields, const MapSketch& sketch = yard())
        : StillLevel(with_skydefs(fmt::format(R"({{"skies": [{{"name": "{}", {}}}]}})", name.view(), fields), sketch)) {
        CHECK(test::report(loaded.diagnostics) == "");
        world.sky = texture(name);
    }

    void wait(int seconds) { world.tic = seconds * tics_per_second; }
};

constexpr std::string_view flames = R"("type": 1, "mid": 128, "fire": {"updatetime": 0.057, "palette": [5, 6, 7, 8]})";

TEST_CASE("a sky has its own row at the horizon, and its own size") {
    SkyLevel level("SKYROWS", R"("type": 0, "mid": 110, "scaley": 2)");
    CHECK(level.draw().at(160, 0) == 100 + 110 - 50);
    CHECK(level.canvas.at(160, 80) == 100 + 110 - 10);

    SkyLevel wide("COLUMNS", R"("type": 0, "scalex": 4)");
    CHECK(wide.draw().at(1, 0) == 127 / 4);
}

TEST_CASE("a sky scrolls by texels a second, and smoothly between tics") {
    SkyLevel rising("SKYROWS", R"("type": 0, "scrolly": 70)");
    rising.wait(1);
    CHECK(rising.draw().at(160, 0) == 100 + 70);
    const scene::World now = rising.world;
    scene::World before = now;
    rising.world = blended(before, now, 1_units / 2);
    CHECK(rising.draw().at(160, 0) == 100 + 70);  // The game is paused.
    --before.tic;
    rising.world = blended(before, now, 1_units / 2);
    CHECK(rising.draw().at(160, 0) == 100 + 69);

    SkyLevel turning("COLUMNS", R"("type": 0, "scrollx": -10)");
    turning.wait(2);
    CHECK(turning.draw().at(1, 0) == 127 - 20);
}

TEST_CASE("a foreground shows the sky behind through colour 0, and hills do not begin again overhead") {
    SkyLevel level("CLOUDS", R"("type": 2, "foregroundtex": {"name": "HILLS", "mid": 90})");
    level.draw();
    CHECK(level.canvas.at(160, 69) == sky);
    CHECK(level.canvas.at(160, 70) == grate);

    SkyLevel looking_up("CLOUDS", R"("type": 2, "foregroundtex": {"name": "HILLS"})");
    looking_up.camera.pitch = -50_degrees;
    looking_up.draw();
    CHECK(!looking_up.shows(grate));
}

TEST_CASE("a foreground that reaches its top edge repeats") {
    SkyLevel level("CLOUDS", R"("type": 2, "foregroundtex": {"name": "BARS"})");
    level.camera.pitch = -45_degrees;
    level.draw();
    for (int y = 0; y < 200; ++y) CHECK(level.canvas.at(160, y) == (y % 16 < 8 ? grate : sky));
}

TEST_CASE("a tall sky does not show its ground overhead, unless it scrolls that way") {
    SkyLevel level("TALL", R"("type": 0)");
    level.camera.pitch = -45_degrees;
    level.draw();
    CHECK(!level.shows(grate));

    SkyLevel rising("TALL", R"("type": 0, "scrolly": 1)");
    rising.camera.pitch = -45_degrees;
    rising.draw();
    CHECK(rising.shows(grate));
}

TEST_CASE("a short sky may be stretched to twice its height, but not a tall one or one that SKYDEFS lays out") {
    SkyLevel level("SKYROWS", R"("type": 0)");
    level.view.stretches_skies = true;
    CHECK(level.draw().at(160, 0) == 100);
    level.world.sky = level.texture("TALL");
    level.draw();
    CHECK(!level.shows(grate));
    level.world.sky = level.texture("HILLS");
    level.draw();
    CHECK(level.extent_of(grate).y == 7);  // Its row 60, at 228 rows to 128, from 100 above the view.
}

TEST_CASE("a fire is hottest at its foot, cools upward, and depends only on the time") {
    SkyLevel level("CLOUDS", flames);
    level.world.tic = 100;
    const gfx::Canvas first = level.draw();
    CHECK(first.at(160, 0) == 5);
    CHECK(level.extent_of(8).bottom() == 96);
    CHECK(level.extent_of(6).y < level.extent_of(8).y);
    level.world.tic = 101;
    CHECK(level.draw() == first);
    level.world.tic = 102;
    CHECK(level.draw() != first);
    level.world.tic = 100;
    CHECK(level.draw() == first);
}

TEST_CASE("a fire's texture burns on a wall too") {
    SkyLevel level("CLOUDS", flames, hall({.wall = "CLOUDS"}));
    const gfx::Canvas first = level.draw();
    CHECK(!level.shows(sky));
    CHECK(first.at(160, 140) == 8);
    level.wait(1);
    CHECK(level.draw() != first);
}

TEST_CASE("a transferred sky keeps its own horizon, and adds the line's offset") {
    MapSketch sketch = yard();
    const LineId transfer = sketch.trigger({-64, 0}, 272);
    sketch.front(transfer).textures[map::SidePart::Upper] = "SKYROWS";
    SkyLevel level("SKYROWS", R"("type": 0, "mid": 105)", sketch);
    level.world.sectors[here].sky_line = transfer;
    level.world.sides[level.map.lines[transfer].front_side].offset.y = 3_units;
    CHECK(level.draw().at(160, 0) == 100 + 8);
}

TEST_CASE("a flat may be mapped to a sky, which meets another with no wall between") {
    MapSketch sketch = hall({.ceiling_flat = "WATER"});
    sketch.room({160, -512}, {480, 512}, {.ceiling = 100, .ceiling_flat = "F_SKY1"});
    StillLevel level(with_skydefs(R"({"flatmapping": [{"flat": "WATER", "sky": "GRATE"}]})", sketch));
    level.world.sky = level.texture("CLOUDS");
    level.draw();
    CHECK(level.extent_of(grate) == Rect{0, 0, 320, 41});
    CHECK(level.extent_of(sky).y == 41);
}

TEST_CASE("MAPINFO's skies scroll, and the second shows through the first") {
    StillLevel level(with_skydefs("{}"));
    level.world.sky = level.texture("HILLS");
    level.world.sky_behind = level.texture("COLUMNS");
    level.world.sky_behind_speed = 2_units;
    level.world.tic = 10;
    CHECK(level.draw().at(1, 0) == 127 + 20);
    CHECK(level.canvas.at(1, 60) == grate);
}

TEST_CASE("every instruction set draws the same layers") {
    SkyLevel level("COLUMNS", R"("type": 2, "scrollx": 9, "scalex": 0.7, "scaley": 1.3,
                                 "foregroundtex": {"name": "ROWS", "scrolly": -13.7, "scaley": 0.9})");
    level.resize(853, 480);
    for (const int seconds : {0, 3, 50'000}) {
        level.wait(seconds);
        level.check_all_instructions();
    }
}

TEST_CASE("a mistake in SKYDEFS is named by its path, and costs only its own entry") {
    const auto problems = [](std::string_view entry) {
        const test::Loaded loaded =
            with_skydefs(fmt::format(R"({{"skies": [{{"type": 0, "name": "CLOUDS"}}, {{{}}}]}})", entry));
        CHECK(!loaded.defs.skies.by_texture.empty());
        return test::report(loaded.diagnostics);
    };
    CHECK(problems(R"("type": 0, "name": "GONE")") ==
          "test.wad: SKYDEFS: data.skies[1].name: texture GONE is not defined; leaving out the entry\n");
    CHECK(problems(R"("type": 3, "name": "HILLS")") == Mentions{"skies[1].type: should be a number from 0 to 2"});
    CHECK(problems(R"("type": 1, "name": "HILLS")") == Mentions{"skies[1].fire: is missing"});
    CHECK(problems(R"("type": 1, "name": "HILLS", "fire": {"updatetime": 1, "palette": [1, 256]})") ==
          Mentions{"skies[1].fire.palette[1]: should be"});
    CHECK(problems(R"("type": 0, "name": "HILLS", "scalex": 0)") == Mentions{"scalex: should be"});
    CHECK(problems(R"("type": 0, "name": "HILLS", "foregroundtex": {})") == Mentions{"only for a sky of type 2"});
    CHECK(test::report(with_skydefs(R"({"flatmapping": [{"flat": "F_SKY1", "sky": "HILLS"}]})").diagnostics) ==
          Mentions{"flatmapping[0].flat: this flat always shows the level's own sky"});
}

}  // namespace
}  // namespace gehenna::render
