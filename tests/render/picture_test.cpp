// What is drawn where, in small rooms whose every surface has a colour of its own.

#include <doctest/doctest.h>

#include <numbers>
#include <set>

#include "render/vanilla_limits.hpp"
#include "test_art.hpp"

namespace gehenna::render {
namespace {

TEST_CASE("a wall stands between its floor and ceiling, and every pixel is drawn") {
    StillLevel level(with_test_art(hall()));
    level.draw();
    CHECK(level.extent_of(roof) == Rect{0, 0, 320, 13});
    CHECK(level.extent_of(wall) == Rect{0, 13, 320, 128});
    CHECK(level.extent_of(ground) == Rect{0, 141, 320, 59});
    CHECK(!level.shows(StillLevel::undrawn));
}

TEST_CASE("square pixels stretch the picture by a fifth, and a wide canvas shows more") {
    StillLevel level(with_test_art(two_halls()));
    level.add_actor({160_units, 0_units});
    level.draw();
    CHECK(level.extent_of(imp) == Rect{140, 85, 40, 56});
    for (const int width : {1600, 2400}) {
        level.resize(width, 1200);
        level.draw();
        CHECK(level.extent_of(imp) == Rect{width / 2 - 100, 510, 200, 336});
    }
}

TEST_CASE("a wider canvas of 200 rows has the classic picture in its middle") {
    StillLevel level(with_test_art(hall({.floor_flat = "EASTING", .wall = "ROWS"})));
    level.add_actor({100_units, 20_units});
    const gfx::Canvas classic = level.draw();
    level.resize(448, 200);
    gfx::Canvas middle(320, 200);
    middle.copy(level.draw(), {64, 0, 320, 200}, 0, 0);
    CHECK(middle == classic);
}

TEST_CASE("a window shrinks the picture and a wider field of view does too") {
    StillLevel level(with_test_art(two_halls()));
    level.add_actor({160_units, 0_units});
    level.view.area = {80, 50, 160, 100};
    level.draw();
    CHECK(level.extent_of(imp) == Rect{150, 93, 20, 28});
    CHECK(level.extent_of(wall).width == 160);
    CHECK(level.canvas.at(160, 49) == StillLevel::undrawn);
    CHECK(level.canvas.at(160, 150) == StillLevel::undrawn);
    level.view.area = level.canvas.bounds();
    level.view.field_of_view = 120;
    level.draw();
    CHECK(level.extent_of(imp).width == 23);
}

TEST_CASE("a texture hangs from the ceiling, or stands on the floor if unpegged, and repeats at its own size") {
    MapSketch sketch = hall({.wall = "ROWS"});
    StillLevel pegged(with_test_art(sketch));
    for (const int y : {0, 71, 72, 127}) CHECK(pegged.draw().at(160, 13 + y) == y % 72);
    facing_side(pegged, sketch).offset.y = -5_units;
    CHECK(pegged.draw().at(160, 13) == 67);

    sketch[sketch.line_at(far_wall)].flags.add(map::LineFlag::LowerUnpegged);
    StillLevel unpegged(with_test_art(sketch));
    CHECK(unpegged.draw().at(160, 140) == 71);
    facing_side(unpegged, sketch) = {.offset = {Fixed{Fixed::one / 2}, {}}, .middle = unpegged.texture("COLUMNS")};
    for (const int x : {0, 47, 48, 319}) CHECK(unpegged.draw().at(x, 100) == (352 + x) % 200);
}

TEST_CASE("classic rounding moves a far wall's texels by less than a pixel, and only at 320x200") {
    StillLevel level(with_test_art(two_halls({.wall = "COLUMNS"})));
    const gfx::Canvas exact = level.draw();
    level.view.classic_rounding = true;
    CHECK(level.draw() != exact);
    for (int x = 150; x < 170; ++x) CHECK(std::abs(level.canvas.at(x, 100) - exact.at(x, 100)) <= 1);
    level.resize(640, 400);
    const gfx::Canvas doubled = level.draw();
    level.view.classic_rounding = false;
    CHECK(level.draw() == doubled);
}

TEST_CASE("upper and lower textures move with the far planes, unless unpegged") {
    MapSketch sketch = two_halls({.floor = 20, .ceiling = 100});
    const LineId line = sketch.line_at(far_wall);
    sketch.front(line).textures = {{"ROWS", "-", "ROWS"}};
    StillLevel pegged(with_test_art(sketch));
    CHECK(pegged.draw().at(160, 40) == 71);
    CHECK(pegged.draw().at(160, 121) == 0);

    sketch[line].flags.add({map::LineFlag::UpperUnpegged, map::LineFlag::LowerUnpegged});
    StillLevel unpegged(with_test_art(sketch));
    CHECK(unpegged.draw().at(160, 13) == 0);
    CHECK(unpegged.draw().at(160, 121) == 108 % 72);
}

TEST_CASE("flats lie on the map's grid, and scroll") {
    StillLevel level(with_test_art(hall({.floor_flat = "EASTING"})));
    scene::Plane& floor = level.world.sectors[here].floor;
    // Row 165 meets the floor 100.15 units ahead, and column 176 is 10.02 to the right there.
    CHECK(level.draw().at(176, 165) == 100 % 64);
    floor.scroll = {3_units, 5_units};
    CHECK(level.draw().at(176, 165) == 103 % 64);
    floor.flat = level.flat("SOUTHING");
    CHECK(level.draw().at(176, 165) == 15);
}

TEST_CASE("an animation turns every eight tics") {
    StillLevel level(with_test_art(hall({.floor_flat = "NUKAGE1"})));
    const auto floor_at = [&](int tic) {
        level.world.tic = tic;
        return level.draw().at(160, 199);
    };
    CHECK(floor_at(8) == floor_at(1));
    CHECK(floor_at(9) == floor_at(1) % 3 + 1);
    CHECK(floor_at(25) == floor_at(1));
}

TEST_CASE("light fades with distance, and the viewer's own changes it") {
    StillLevel level(with_test_art(hall({.light = 128}), Shows::LightRows));
    level.camera.position.x = 8_units;
    constexpr int contrast = 4;
    CHECK(level.draw().at(160, 100) == 28 - 8 - contrast);
    CHECK(level.draw().at(160, 199) == 28 - 16);
    CHECK(level.draw().at(160, 150) == 28 - 8);
    level.camera.extra_light = 2;
    CHECK(level.draw().at(160, 150) == 28 - 8 - 8);
    level.camera.fixed_colormap = 32;
    level.draw();
    CHECK(level.extent_of(32) == level.canvas.bounds());
}

TEST_CASE("between two skies there is no upper wall") {
    MapSketch sketch = two_halls({.ceiling = 60, .ceiling_flat = "F_SKY1"});
    sketch[here].ceiling_flat = "F_SKY1";
    StillLevel level(with_test_art(sketch));
    level.world.sky = level.texture("CLOUDS");
    level.draw();
    CHECK(level.extent_of(sky) == Rect{0, 0, 320, 94});
    CHECK(level.extent_of(wall).y == 94);
}

TEST_CASE("invulnerability spares the sky unless the rules say otherwise") {
    StillLevel level(with_test_art(hall({.ceiling_flat = "F_SKY1"}), Shows::LightRows));
    level.camera.fixed_colormap = 32;
    CHECK(level.draw().at(160, 0) == 0);
    level.world.sky_ignores_fixed_colormap = false;
    CHECK(level.draw().at(160, 0) == 32);
}

TEST_CASE("sprites and see-through walls are drawn from back to front") {
    const MapSketch sketch = two_halls({.ceiling = 64});
    StillLevel level(with_test_art(sketch));
    facing_side(level, sketch).middle = level.texture("GRATE");
    level.add_actor({120_units, 20_units});
    level.add_actor({200_units, 0_units}, {.frame = 1});
    level.draw();
    CHECK(level.extent_of(grate) == Rect{0, 77, 320, 32});
    CHECK(level.canvas.at(150, 100) == imp);
    CHECK(level.canvas.at(150, 120) == imp);
    CHECK(level.canvas.at(170, 100) == grate);
    CHECK(level.canvas.at(170, 120) == other_imp);
}

TEST_CASE("an actor shows the side that faces the viewer") {
    StillLevel level(with_test_art(two_halls()));
    scene::Actor& actor = level.add_actor({160_units, 0_units}, {.frame = 2});
    for (int eighths = 0; eighths < 8; ++eighths) {
        for (const Angle aside : {22_degrees, -22_degrees}) {
            actor.angle = 180_degrees - 45_degrees * eighths + aside;
            CHECK(level.draw().at(160, 100) == 1 + eighths);
        }
    }
}

TEST_CASE("a frame with 16 rotations shows each for a sixteenth of a turn") {
    StillLevel level(with_test_art(two_halls()));
    scene::Actor& actor = level.add_actor({160_units, 0_units}, {.frame = 3});
    for (int sixteenths = 0; sixteenths < 16; ++sixteenths) {
        for (const Angle aside : {11_degrees, -11_degrees}) {
            actor.angle = 180_degrees - 45_degrees / 2 * sixteenths + aside;
            CHECK(level.draw().at(160, 100) == "192A3B4C5D6E7F8G"[sixteenths]);
        }
    }
}

TEST_CASE("of two actors at one spot, the one that has stood there longer is in front") {
    StillLevel level(with_test_art(two_halls()));
    level.add_actor({160_units, 0_units});
    level.add_actor({160_units, 0_units}, {.frame = 1});
    CHECK(level.draw().at(160, 100) == imp);
    level.world.actors[0].last_placed = 3;
    CHECK(level.draw().at(160, 100) == other_imp);
}

TEST_CASE("a ledge hides a sprite's feet, and a closed door all of it") {
    StillLevel level(with_test_art(two_halls({.floor = -40})));
    level.add_actor({320_units, 0_units});
    level.world.actors[0].z = -60_units;
    level.draw();
    CHECK(level.extent_of(imp) == Rect{150, 123, 20, 18});
    level.world.sectors[there].ceiling.height = -40_units;
    level.draw();
    CHECK(!level.shows(imp));
}

TEST_CASE("an actor may be hidden, recoloured, translucent or fuzzy, and the viewer is not drawn") {
    StillLevel level(with_test_art(two_halls()));
    scene::Actor& actor = level.add_actor({160_units, 0_units});
    actor.colour = 3;
    CHECK(level.draw().at(160, 100) == 35);
    actor.colour = 0;
    actor.look = scene::Look::Translucent;
    CHECK(level.draw().at(160, 100) == level.graphics.translucency()[wall][imp]);
    level.view.translucency = false;
    CHECK(level.draw().at(160, 100) == imp);
    actor.look = scene::Look::Hidden;
    CHECK(level.draw().at(160, 100) == wall);
    actor.look = {};
    level.camera.actor = actor.number;
    CHECK(level.draw().at(160, 100) == wall);

    StillLevel lit(with_test_art(two_halls({.light = 255}), Shows::LightRows));
    lit.world.sectors[here].light = 255;
    lit.add_actor({160_units, 0_units}).look = scene::Look::Fuzzy;
    lit.draw();
    CHECK(lit.extent_of(6) == Rect{140, 85, 40, 56});
}

TEST_CASE("the weapon is drawn over everything") {
    StillLevel level(with_test_art(hall()));
    level.add_actor({10_units, 0_units}, {.frame = 1});
    level.camera.weapon[0] = {.shown = true, .offset = {160_units, 200_units}};
    level.draw();
    CHECK(level.extent_of(imp) == Rect{140, 144, 40, 56});
    level.camera.weapon[0].shown = false;
    level.draw();
    CHECK(!level.shows(imp));
}

TEST_CASE("a missing texture keeps what the canvas held, or flashes") {
    StillLevel level(with_test_art(hall({.wall = "-"})));
    CHECK(level.draw().at(160, 100) == StillLevel::undrawn);
    level.view.flashes_missing_textures = true;
    const Pixel first = level.draw().at(160, 100);
    level.world.tic += 8;
    CHECK(std::set<Pixel>{first, level.draw().at(160, 100), StillLevel::undrawn}.size() == 3);
    CHECK(level.canvas.at(160, 199) == ground);
}

TEST_CASE("the lines seen are those in view") {
    MapSketch sketch = hall();
    sketch.room({300, -64}, {400, 64});
    StillLevel level(with_test_art(sketch));
    level.draw();
    const std::span<const LineId> seen = level.renderer.lines_seen();
    CHECK(std::set(seen.begin(), seen.end()) == std::set{sketch.line_at(far_wall)});
}

/// A hall, and out of sight a room whose line and heights control an effect in it.
struct Controlled {
    MapSketch sketch = hall();
    SectorId sector;
    LineId line;

    Controlled(const test::Room& room, int special)
        : sector(sketch.room({1000, 0}, {1064, 64}, room)), line(sketch.trigger({1000, 32}, special)) {}
};

TEST_CASE("deep water raises the floor that is seen, and hides what stands in it") {
    Controlled control({.floor = 21, .ceiling = 128, .floor_flat = "WATER", .ceiling_flat = "NUKAGE1"}, 242);
    control.sketch.front(control.line).textures[map::SidePart::Lower] = "FOG";
    StillLevel level(with_test_art(control.sketch));
    level.world.sectors[here].water_line = control.line;
    level.add_actor({80_units, 0_units});
    level.draw();
    CHECK(level.extent_of(ground).y == 120);
    CHECK(level.extent_of(imp).bottom() == 140);

    SUBCASE("from below, its colormap tints everything") {
        level.camera.z = 10_units;
        level.draw();
        CHECK(level.extent_of(9) == level.canvas.bounds());
    }
    SUBCASE("from below, the control sector's flats show, and only the sunken part") {
        level.map.sides[level.map.lines[control.line].front_side].tables[map::SidePart::Lower] = LumpId::None;
        level.camera.z = 10_units;
        level.draw();
        CHECK(level.extent_of(water).y == 110);
        CHECK(level.extent_of(imp) == Rect{120, 78, 80, 42});
        CHECK(!level.shows(roof));
    }
}

TEST_CASE("a plane may take its light from another sector") {
    const Controlled control({.light = 0}, 213);
    StillLevel level(with_test_art(control.sketch, Shows::LightRows));
    level.world.sectors[here].floor.light_from = control.sector;
    CHECK(level.draw().at(160, 199) == 31);
    CHECK(level.draw().at(160, 0) < 8);
}

TEST_CASE("a transferred sky is the line's upper texture, mirrored by line 271") {
    for (const int special : {271, 272}) {
        Controlled control({}, special);
        control.sketch[here].ceiling_flat = "F_SKY1";
        control.sketch.front(control.line).textures[map::SidePart::Upper] = "COLUMNS";
        StillLevel level(with_test_art(control.sketch));
        level.world.sectors[here].sky_line = control.line;
        CHECK(level.draw().at(1, 0) == (special == 272 ? 127 : (1023 - 127) % 200));
    }
}

TEST_CASE("where two sectors differ only in their skies, the farther sky covers both") {
    MapSketch sketch = two_halls({.ceiling_flat = "F_SKY1"});
    sketch[here].ceiling_flat = "F_SKY1";
    const LineId transfer = sketch.trigger({-64, 0}, 271);
    sketch.front(transfer).textures[map::SidePart::Upper] = "GRATE";
    StillLevel level(with_test_art(sketch));
    level.world.sky = level.texture("CLOUDS");
    level.world.sectors[here].sky_line = transfer;
    CHECK(level.draw().at(160, 0) == sky);
    level.world.sectors[there].light = 0;
    CHECK(level.draw().at(160, 0) == grate);
}

TEST_CASE("looking up or down slides the picture, and leaves the weapon where it is") {
    StillLevel level(with_test_art(two_halls()));
    level.add_actor({160_units, 0_units});
    level.camera.weapon[0] = {.shown = true, .pose = {.frame = 1}, .offset = {40_units, 200_units}};
    const gfx::Canvas straight = level.draw();
    for (const int rows : {-40, 40}) {
        level.camera.pitch = Angle::from_degrees(std::atan(rows / 160.0) * 180 / std::numbers::pi);
        level.draw();
        CHECK(level.extent_of(imp) == Rect{140, 85 - rows, 40, 56});
        CHECK(level.extent_of(other_imp) == Rect{20, 144, 40, 56});
        for (int y = 40; y < 160; ++y) CHECK(level.canvas.at(250, y - rows) == straight.at(250, y));
        CHECK(!level.shows(StillLevel::undrawn));
    }
}

TEST_CASE("above its texture the sky fades into one colour, and does not start again") {
    StillLevel level(with_test_art(hall({.ceiling_flat = "F_SKY1"})));
    level.world.sky = level.texture("SKYROWS");
    level.camera.pitch = -45_degrees;
    level.draw();
    constexpr int top_of_texture = 160, mean_of_top_rows = 115;
    CHECK(level.canvas.at(160, top_of_texture + 5) == 105);
    CHECK(level.canvas.at(160, 0) == mean_of_top_rows);
    for (int y = 0; y < top_of_texture; ++y)
        CHECK(std::abs(level.canvas.at(160, y) - level.canvas.at(160, y + 1)) <= 2);
}

TEST_CASE("a translucent wall mixes by the table that its line names") {
    MapSketch sketch = two_halls();
    const LineId line = sketch.line_at(far_wall);
    sketch.front(line).textures[map::SidePart::Middle] = "GRATE";
    const LineId control = sketch.trigger({-64, 0}, 260, 1);
    sketch.front(control).textures[map::SidePart::Middle] = "TABLE";
    StillLevel level(with_test_art(sketch));
    level.world.lines[line].translucency_line = line;
    CHECK(level.draw().at(160, 20) == level.graphics.translucency()[roof][grate]);
    level.world.lines[line].translucency_line = control;
    CHECK(level.draw().at(160, 20) == 9);
}

TEST_CASE("DOS Doom's load counts planes that differ, walls, their clip lists and sprites") {
    const auto load_of = [](StillLevel& level) {
        return measure_vanilla_load(level.graphics, level.map, level.world, level.camera);
    };
    StillLevel one_room(with_test_art(hall()));
    CHECK(load_of(one_room) == VanillaLoad{.visplanes = 2, .drawsegs = 1});

    StillLevel ledge(with_test_art(two_halls({.floor = -8})));
    ledge.add_actor({300_units, 0_units});
    ledge.add_actor({-30_units, 0_units});
    CHECK(load_of(ledge) == VanillaLoad{.visplanes = 3, .drawsegs = 2, .sprites = 1, .openings = 320});
}

}  // namespace
}  // namespace gehenna::render
