// What is drawn where, in small rooms whose every surface has a colour of its own.

#include <doctest/doctest.h>

#include <set>

#include "gfx/png.hpp"
#include "render/vanilla_limits.hpp"
#include "stage.hpp"

namespace gehenna::render {
namespace {

using gfx::Pixel;
using gfx::Rect;
using test::MapSketch;
using test::WadSketch;

constexpr Pixel wall = 200, ground = 100, roof = 150, water = 50, sky = 60, grate = 70, imp = 115, other_imp = 30;

template <class Entry>
Bytes colormap_of(Entry entry) {
    Bytes bytes(34 * 256);
    for (int i = 0; i < 34 * 256; ++i) bytes[i] = entry(i / 256, i % 256);
    return bytes;
}

/// A PNG whose pixels are `colour_at(x, y)`.
template <class ColourAt>
Bytes painting(int width, int height, ColourAt colour_at) {
    gfx::Palette greys;
    for (int i = 0; i < 256; ++i) greys[i] = {Pixel(i), Pixel(i), Pixel(i)};
    gfx::Canvas canvas(width, height);
    for (int i = 0; i < width * height; ++i) canvas.plot(i % width, i / width, colour_at(i % width, i / width));
    return gfx::encode_png(canvas, greys);
}

enum class Shows { Colours, LightRows };

test::Loaded studio(const MapSketch& sketch, Shows shows = Shows::Colours) {
    WadSketch pwad;
    pwad.map(sketch);
    pwad.lump("COLORMAP", colormap_of([&](int row, int colour) { return shows == Shows::Colours ? colour : row; }));
    pwad.lump("TABLE", Bytes(65536, 9)).lump("C_START").lump("FOG", Bytes(34 * 256, 9)).lump("C_END");
    pwad.lump("TX_START")
        .lump("CLOUDS", test::solid_picture(64, 128, sky))
        .lump("GRATE", test::solid_picture(64, 32, grate));
    pwad.lump("ROWS", painting(8, 72, [](int, int y) { return y; }));
    pwad.lump("COLUMNS", painting(200, 8, [](int x, int) { return x; })).lump("TX_END");
    pwad.lump("FF_START").lump("WATER", Bytes(4096, water));
    pwad.lump("EASTING", painting(64, 64, [](int x, int) { return x; }));
    pwad.lump("SOUTHING", painting(64, 64, [](int, int y) { return y; }));
    pwad.lump("NUKAGE1", Bytes(4096, 1)).lump("NUKAGE2", Bytes(4096, 2)).lump("NUKAGE3", Bytes(4096, 3)).lump("FF_END");
    pwad.lump("S_START").lump("TROOA0", test::solid_picture(40, 56, imp));
    for (int i = 1; i <= 8; ++i) pwad.lump("TROOC" + std::to_string(i), test::solid_picture(40, 56, i));
    pwad.lump("TROOB0", test::solid_picture(40, 56, other_imp)).lump("S_END");
    return test::load(test::Iwad::Tiny, pwad);
}

// The eye is at the origin, 41 up, and looks east. At 160 units one unit is one pixel.
constexpr test::Spot far_wall{160, 0};
constexpr SectorId here{0}, there{1};

MapSketch hall(const test::Room& room = {}) {
    MapSketch sketch;
    sketch.room({-64, -512}, {160, 512}, room);
    sketch.player({0, 0});
    return sketch;
}

MapSketch two_halls(const test::Room& beyond = {}) {
    MapSketch sketch = hall();
    sketch.room({160, -512}, {480, 512}, beyond);
    return sketch;
}

scene::Side& facing_side(Stage& stage, const MapSketch& sketch) {
    return stage.world.sides[stage.map.lines[sketch.line_at(far_wall)].front_side];
}

TEST_CASE("a wall stands between its floor and ceiling, and every pixel is drawn") {
    Stage stage(studio(hall()));
    stage.draw();
    CHECK(stage.extent_of(roof) == Rect{0, 0, 320, 13});
    CHECK(stage.extent_of(wall) == Rect{0, 13, 320, 128});
    CHECK(stage.extent_of(ground) == Rect{0, 141, 320, 59});
    CHECK(!stage.shows(Stage::undrawn));
}

TEST_CASE("square pixels stretch the picture by a fifth, and a wide canvas shows more") {
    Stage stage(studio(two_halls()));
    stage.add_actor({160_units, 0_units});
    stage.draw();
    CHECK(stage.extent_of(imp) == Rect{140, 85, 40, 56});
    for (const int width : {1600, 2400}) {
        stage.resize(width, 1200);
        stage.draw();
        CHECK(stage.extent_of(imp) == Rect{width / 2 - 100, 510, 200, 336});
    }
}

TEST_CASE("a window shrinks the picture and a wider field of view does too") {
    Stage stage(studio(two_halls()));
    stage.add_actor({160_units, 0_units});
    stage.view.area = {80, 50, 160, 100};
    stage.draw();
    CHECK(stage.extent_of(imp) == Rect{150, 93, 20, 28});
    CHECK(stage.extent_of(wall).width == 160);
    CHECK(stage.canvas.at(160, 49) == Stage::undrawn);
    CHECK(stage.canvas.at(160, 150) == Stage::undrawn);
    stage.view.area = stage.canvas.bounds();
    stage.view.field_of_view = 120;
    stage.draw();
    CHECK(stage.extent_of(imp).width == 23);
}

TEST_CASE("a texture hangs from the ceiling, or stands on the floor if unpegged, and repeats at its own size") {
    MapSketch sketch = hall({.wall = "ROWS"});
    Stage pegged(studio(sketch));
    for (const int y : {0, 71, 72, 127}) CHECK(pegged.draw().at(160, 13 + y) == y % 72);
    facing_side(pegged, sketch).offset.y = -5_units;
    CHECK(pegged.draw().at(160, 13) == 67);

    sketch[sketch.line_at(far_wall)].flags.add(map::LineFlag::LowerUnpegged);
    Stage unpegged(studio(sketch));
    CHECK(unpegged.draw().at(160, 140) == 71);
    facing_side(unpegged, sketch) = {.offset = {Fixed{Fixed::one / 2}, {}}, .middle = unpegged.texture("COLUMNS")};
    for (const int x : {0, 47, 48, 319}) CHECK(unpegged.draw().at(x, 100) == (352 + x) % 200);
}

TEST_CASE("classic rounding moves a far wall's texels by less than a pixel, and only at 320x200") {
    Stage stage(studio(two_halls({.wall = "COLUMNS"})));
    const gfx::Canvas exact = stage.draw();
    stage.view.classic_rounding = true;
    CHECK(stage.draw() != exact);
    for (int x = 150; x < 170; ++x) CHECK(std::abs(stage.canvas.at(x, 100) - exact.at(x, 100)) <= 1);
    stage.resize(640, 400);
    const gfx::Canvas doubled = stage.draw();
    stage.view.classic_rounding = false;
    CHECK(stage.draw() == doubled);
}

TEST_CASE("upper and lower textures move with the far planes, unless unpegged") {
    MapSketch sketch = two_halls({.floor = 20, .ceiling = 100});
    const LineId line = sketch.line_at(far_wall);
    sketch.front(line).textures = {{"ROWS", "-", "ROWS"}};
    Stage pegged(studio(sketch));
    CHECK(pegged.draw().at(160, 40) == 71);
    CHECK(pegged.draw().at(160, 121) == 0);

    sketch[line].flags.add({map::LineFlag::UpperUnpegged, map::LineFlag::LowerUnpegged});
    Stage unpegged(studio(sketch));
    CHECK(unpegged.draw().at(160, 13) == 0);
    CHECK(unpegged.draw().at(160, 121) == 108 % 72);
}

TEST_CASE("flats lie on the map's grid, and scroll") {
    Stage stage(studio(hall({.floor_flat = "EASTING"})));
    scene::Plane& floor = stage.world.sectors[here].floor;
    // Row 165 meets the floor 100.15 units ahead, and column 176 is 10.02 to the right there.
    CHECK(stage.draw().at(176, 165) == 100 % 64);
    floor.scroll = {3_units, 5_units};
    CHECK(stage.draw().at(176, 165) == 103 % 64);
    floor.flat = stage.flat("SOUTHING");
    CHECK(stage.draw().at(176, 165) == 15);
}

TEST_CASE("an animation turns every eight tics") {
    Stage stage(studio(hall({.floor_flat = "NUKAGE1"})));
    const auto floor_at = [&](int tic) {
        stage.world.tic = tic;
        return stage.draw().at(160, 199);
    };
    CHECK(floor_at(8) == floor_at(1));
    CHECK(floor_at(9) == floor_at(1) % 3 + 1);
    CHECK(floor_at(25) == floor_at(1));
}

TEST_CASE("light fades with distance, and the viewer's own changes it") {
    Stage stage(studio(hall({.light = 128}), Shows::LightRows));
    stage.camera.position.x = 8_units;
    constexpr int contrast = 4;
    CHECK(stage.draw().at(160, 100) == 28 - 8 - contrast);
    CHECK(stage.draw().at(160, 199) == 28 - 16);
    CHECK(stage.draw().at(160, 150) == 28 - 8);
    stage.camera.extra_light = 2;
    CHECK(stage.draw().at(160, 150) == 28 - 8 - 8);
    stage.camera.fixed_colormap = 32;
    stage.draw();
    CHECK(stage.extent_of(32) == stage.canvas.bounds());
}

TEST_CASE("between two skies there is no upper wall") {
    MapSketch sketch = two_halls({.ceiling = 60, .ceiling_flat = "F_SKY1"});
    sketch[here].ceiling_flat = "F_SKY1";
    Stage stage(studio(sketch));
    stage.world.sky = stage.texture("CLOUDS");
    stage.draw();
    CHECK(stage.extent_of(sky) == Rect{0, 0, 320, 94});
    CHECK(stage.extent_of(wall).y == 94);
}

TEST_CASE("invulnerability spares the sky unless the rules say otherwise") {
    Stage stage(studio(hall({.ceiling_flat = "F_SKY1"}), Shows::LightRows));
    stage.camera.fixed_colormap = 32;
    CHECK(stage.draw().at(160, 0) == 0);
    stage.world.sky_ignores_fixed_colormap = false;
    CHECK(stage.draw().at(160, 0) == 32);
}

TEST_CASE("sprites and see-through walls are drawn from back to front") {
    const MapSketch sketch = two_halls({.ceiling = 64});
    Stage stage(studio(sketch));
    facing_side(stage, sketch).middle = stage.texture("GRATE");
    stage.add_actor({120_units, 20_units});
    stage.add_actor({200_units, 0_units}, {.frame = 1});
    stage.draw();
    CHECK(stage.extent_of(grate) == Rect{0, 77, 320, 32});
    CHECK(stage.canvas.at(150, 100) == imp);
    CHECK(stage.canvas.at(150, 120) == imp);
    CHECK(stage.canvas.at(170, 100) == grate);
    CHECK(stage.canvas.at(170, 120) == other_imp);
}

TEST_CASE("an actor shows the side that faces the viewer") {
    Stage stage(studio(two_halls()));
    scene::Actor& actor = stage.add_actor({160_units, 0_units}, {.frame = 2});
    for (int eighths = 0; eighths < 8; ++eighths) {
        for (const Angle aside : {22_degrees, -22_degrees}) {
            actor.angle = 180_degrees - 45_degrees * eighths + aside;
            CHECK(stage.draw().at(160, 100) == 1 + eighths);
        }
    }
}

TEST_CASE("a ledge hides a sprite's feet, and a closed door all of it") {
    Stage stage(studio(two_halls({.floor = -40})));
    stage.add_actor({320_units, 0_units});
    stage.world.actors[0].z = -60_units;
    stage.draw();
    CHECK(stage.extent_of(imp) == Rect{150, 123, 20, 18});
    stage.world.sectors[there].ceiling.height = -40_units;
    stage.draw();
    CHECK(!stage.shows(imp));
}

TEST_CASE("an actor may be hidden, recoloured, translucent or fuzzy, and the viewer is not drawn") {
    Stage stage(studio(two_halls()));
    scene::Actor& actor = stage.add_actor({160_units, 0_units});
    actor.colour = 3;
    CHECK(stage.draw().at(160, 100) == 35);
    actor.colour = 0;
    actor.look = scene::Look::Translucent;
    CHECK(stage.draw().at(160, 100) == stage.graphics.translucency()[wall][imp]);
    stage.view.translucency = false;
    CHECK(stage.draw().at(160, 100) == imp);
    actor.look = scene::Look::Hidden;
    CHECK(stage.draw().at(160, 100) == wall);
    actor.look = {};
    stage.camera.actor = actor.number;
    CHECK(stage.draw().at(160, 100) == wall);

    Stage lit(studio(two_halls({.light = 255}), Shows::LightRows));
    lit.world.sectors[here].light = 255;
    lit.add_actor({160_units, 0_units}).look = scene::Look::Fuzzy;
    lit.draw();
    CHECK(lit.extent_of(6) == Rect{140, 85, 40, 56});
}

TEST_CASE("the weapon is drawn over everything") {
    Stage stage(studio(hall()));
    stage.add_actor({10_units, 0_units}, {.frame = 1});
    stage.camera.weapon[0] = {.shown = true, .offset = {160_units, 200_units}};
    stage.draw();
    CHECK(stage.extent_of(imp) == Rect{140, 144, 40, 56});
    stage.camera.weapon[0].shown = false;
    stage.draw();
    CHECK(!stage.shows(imp));
}

TEST_CASE("a missing texture keeps what the canvas held, or flashes") {
    Stage stage(studio(hall({.wall = "-"})));
    CHECK(stage.draw().at(160, 100) == Stage::undrawn);
    stage.view.flashes_missing_textures = true;
    const Pixel first = stage.draw().at(160, 100);
    stage.world.tic += 8;
    CHECK(std::set<Pixel>{first, stage.draw().at(160, 100), Stage::undrawn}.size() == 3);
    CHECK(stage.canvas.at(160, 199) == ground);
}

TEST_CASE("the lines seen are those in view") {
    MapSketch sketch = hall();
    sketch.room({300, -64}, {400, 64});
    Stage stage(studio(sketch));
    stage.draw();
    const std::span<const LineId> seen = stage.renderer.lines_seen();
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
    Stage stage(studio(control.sketch));
    stage.world.sectors[here].water_line = control.line;
    stage.add_actor({80_units, 0_units});
    stage.draw();
    CHECK(stage.extent_of(ground).y == 120);
    CHECK(stage.extent_of(imp).bottom() == 140);

    SUBCASE("from below, its colormap tints everything") {
        stage.camera.z = 10_units;
        stage.draw();
        CHECK(stage.extent_of(9) == stage.canvas.bounds());
    }
    SUBCASE("from below, the control sector's flats show, and only the sunken part") {
        stage.map.sides[stage.map.lines[control.line].front_side].tables[map::SidePart::Lower] = LumpId::None;
        stage.camera.z = 10_units;
        stage.draw();
        CHECK(stage.extent_of(water).y == 110);
        CHECK(stage.extent_of(imp) == Rect{120, 78, 80, 42});
        CHECK(!stage.shows(roof));
    }
}

TEST_CASE("a plane may take its light from another sector") {
    const Controlled control({.light = 0}, 213);
    Stage stage(studio(control.sketch, Shows::LightRows));
    stage.world.sectors[here].floor.light_from = control.sector;
    CHECK(stage.draw().at(160, 199) == 31);
    CHECK(stage.draw().at(160, 0) < 8);
}

TEST_CASE("a transferred sky is the line's upper texture, mirrored by line 271") {
    for (const int special : {271, 272}) {
        Controlled control({}, special);
        control.sketch[here].ceiling_flat = "F_SKY1";
        control.sketch.front(control.line).textures[map::SidePart::Upper] = "COLUMNS";
        Stage stage(studio(control.sketch));
        stage.world.sectors[here].sky_line = control.line;
        CHECK(stage.draw().at(1, 0) == (special == 272 ? 127 : (1023 - 127) % 200));
    }
}

TEST_CASE("a translucent wall mixes by the table that its line names") {
    MapSketch sketch = two_halls();
    const LineId line = sketch.line_at(far_wall);
    sketch.front(line).textures[map::SidePart::Middle] = "GRATE";
    const LineId control = sketch.trigger({-64, 0}, 260, 1);
    sketch.front(control).textures[map::SidePart::Middle] = "TABLE";
    Stage stage(studio(sketch));
    stage.world.lines[line].translucency_line = line;
    CHECK(stage.draw().at(160, 20) == stage.graphics.translucency()[roof][grate]);
    stage.world.lines[line].translucency_line = control;
    CHECK(stage.draw().at(160, 20) == 9);
}

TEST_CASE("DOS Doom's load counts planes that differ, walls, their clip lists and sprites") {
    const auto load_of = [](Stage& stage) {
        return measure_vanilla_load(stage.graphics, stage.map, stage.world, stage.camera);
    };
    Stage one_room(studio(hall()));
    CHECK(load_of(one_room) == VanillaLoad{.visplanes = 2, .drawsegs = 1});

    Stage ledge(studio(two_halls({.floor = -8})));
    ledge.add_actor({300_units, 0_units});
    ledge.add_actor({-30_units, 0_units});
    CHECK(load_of(ledge) == VanillaLoad{.visplanes = 3, .drawsegs = 2, .sprites = 1, .openings = 320});
}

}  // namespace
}  // namespace gehenna::render
