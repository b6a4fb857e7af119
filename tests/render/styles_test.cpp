// What UDMF's fields look like.

#include <doctest/doctest.h>

#include "defs/load_textures.hpp"
#include "support/scratch.hpp"
#include "system/open.hpp"
#include "test_art.hpp"

namespace gehenna::render {
namespace {

/// A UDMF map, and the style of the side that is 160 units ahead.
struct StyledLevel : StillLevel {
    LineId line;
    scene::Side& side = world.sides[map.lines[line].front_side];
    SideStyle& style = world.styles.sides.edit(map.lines[line].front_side);
    SectorStyle& sector = world.styles.sectors.edit(here);

    explicit StyledLevel(const MapSketch& sketch, Shows shows = Shows::Colours)
        : StillLevel(with_test_art(sketch, shows, map::Format::Udmf)), line(sketch.line_at(far_wall)) {}

    const defs::Textures& textures() const { return loaded.defs.textures; }
};

test::Loaded in_dsda_namespace(const MapSketch& sketch) {
    WadSketch pwad;
    pwad.udmf(sketch);
    std::string text(as_text(pwad["TEXTMAP"]));
    text.replace(0, text.find(';'), "namespace = \"dsda\"");
    pwad["TEXTMAP"].assign(text.begin(), text.end());
    return test::load(test::Iwad::Tiny, pwad);
}

// The ceiling of a hall meets that side at row 13, and its floor at row 141.

TEST_CASE("each part of a side has an offset of its own, added to the side's") {
    StyledLevel level(two_halls({.floor = 20, .ceiling = 100}));
    level.side = {{0_units, 1_units}, level.texture("ROWS"), level.texture("ROWS"), level.texture("ROWS")};
    level.style.upper.offset.y = 2_units;
    level.style.middle.offset.y = -5_units;
    level.style.lower.offset.y = 7_units;
    level.draw();
    CHECK(level.canvas.at(160, 40) == (71 + 3) % 72);
    CHECK(level.canvas.at(160, 41 + 4) == 0);
    CHECK(level.canvas.at(160, 121) == 8);
}

TEST_CASE("a scale gives texels to a unit, offsets stay in texels, and a negative scale mirrors") {
    StyledLevel level(hall({.wall = "ROWS"}));
    level.style.middle = {.offset = {0_units, 3_units}, .scale = {1_units, 2_units}};
    CHECK(level.draw().at(160, 13 + 10) == 23);
    level.style.middle.scale.y = -1_units;
    CHECK(level.draw().at(160, 13 + 10) == 71 - 7);

    level.side.middle = level.texture("COLUMNS");
    level.style.middle = {.offset = {Fixed{Fixed::one / 4}, 0_units}, .scale = {Fixed{Fixed::one / 2}, 1_units}};
    CHECK(level.draw().at(40, 100) == (352 + 40) / 2);
    level.style.middle.scale.x = -1_units;
    CHECK(level.draw().at(40, 100) == 400 - (352 + 40));
}

TEST_CASE("a scaled middle texture is as tall as its scale makes it") {
    StyledLevel level(two_halls());
    level.side.middle = level.texture("GRATE");
    level.style.middle.scale.y = Fixed{Fixed::one / 2};
    level.draw();
    CHECK(level.extent_of(grate) == Rect{0, 13, 320, 64});
}

TEST_CASE("a middle texture may be clipped by the floor, or wrapped from floor to ceiling") {
    StyledLevel level(two_halls());
    level.side.middle = level.texture("GRATE");
    level.side.offset.y = -110_units;
    const auto rows = [&] {
        level.draw();
        return std::pair(level.extent_of(grate).y, level.extent_of(grate).bottom());
    };
    CHECK(rows() == std::pair(123, 155));
    level.style.clips_middle = true;
    CHECK(rows() == std::pair(123, 141));
    level.style.wraps_middle = true;
    CHECK(rows() == std::pair(13, 141));
    level.side.middle = level.texture("ROWS");
    for (const int y : {0, 37, 38, 127}) CHECK(level.draw().at(160, 13 + y) == (y + 144 - 110) % 72);
}

TEST_CASE("a side and its parts add to the light, or set it, and may do without fake contrast") {
    StyledLevel level(hall({.light = 128}), Shows::LightRows);
    level.camera.position.x = 8_units;
    const auto light = [&] { return (15 - (level.draw().at(160, 100) + 8) / 4) * 16; };
    CHECK(light() == 128 + 16);
    level.style.no_fake_contrast = true;
    CHECK(light() == 128);
    level.style.light = {-32};
    CHECK(light() == 96);
    level.style.middle.light = {64};
    CHECK(light() == 160);
    level.style.light = {48, true};
    CHECK(light() == 112);
    level.style.middle.light = {176, true};
    CHECK(light() == 176);
}

TEST_CASE("smooth lighting shades a slanted wall, and a level may have it, or none, throughout") {
    MapSketch sketch;
    sketch.polygon({{-64, -512}, {-64, 512}, {32, 512}, {288, -512}}, {.light = 136});
    StyledLevel level(sketch, Shows::LightRows);
    const int plain = level.draw().at(160, 100);
    level.style.smooth_lighting = true;
    CHECK(level.draw().at(160, 100) == plain - 4);
    level.world.fake_contrast = scene::FakeContrast::None;
    CHECK(level.draw().at(160, 100) == plain);
    level.world.styles = {};
    level.world.fake_contrast = scene::FakeContrast::Smooth;
    CHECK(level.draw().at(160, 100) == plain - 4);
}

// Pixel (176, 165) shows the floor at (100.15, -10.02).

TEST_CASE("a flat is rotated, then panned, then scaled") {
    StyledLevel level(hall({.floor_flat = "EASTING"}));
    level.sector.floor.rotation = 90_degrees;
    CHECK(level.draw().at(176, 165) == 10);
    level.world.sectors[here].floor.scroll.x = 5_units;
    CHECK(level.draw().at(176, 165) == 15);
    level.sector.floor.scale = {3_units, Fixed{Fixed::one / 2}};
    CHECK(level.draw().at(176, 165) == 45);
    level.world.sectors[here].floor.flat = level.flat("SOUTHING");
    CHECK(level.draw().at(176, 165) == 64 - 51);
}

TEST_CASE("floors that differ only in rotation are drawn apart") {
    MapSketch sketch = two_halls({.floor_flat = "EASTING"});
    sketch[here].floor_flat = "EASTING";
    StyledLevel level(sketch);
    level.world.styles.sectors.edit(there).floor.rotation = 90_degrees;
    CHECK(level.draw().at(176, 165) == 100 % 64);
}

TEST_CASE("a floor or ceiling adds to its sector's light, or sets its own") {
    StyledLevel level(hall({.light = 128}), Shows::LightRows);
    const gfx::Canvas plain = level.draw();
    level.sector.floor.light = {16};
    level.sector.ceiling.light = {96, true};
    CHECK(level.draw().at(160, 150) == plain.at(160, 150) - 4);
    CHECK(level.canvas.at(160, 0) == plain.at(160, 0) + 8);
    CHECK(level.canvas.at(160, 100) == plain.at(160, 100));
}

TEST_CASE("lines and things mix by their alpha, or add to what is behind") {
    StyledLevel level(two_halls());
    level.side.middle = level.texture("CLOUDS");
    Opacity& of_line = level.world.styles.lines.edit(level.line);
    const std::pair<Opacity, int> mixes[]{
        {{25}, (sky + 3 * wall) / 4}, {{50, true}, wall + sky / 2}, {{100, true}, 255}, {{0}, wall}};
    for (const auto& mix : mixes) {
        of_line = mix.first;
        CHECK(level.draw().at(160, 100) == mix.second);
    }
    scene::Actor& actor = level.add_actor({200_units, 0_units}, {.frame = 1});
    actor.opacity = {50};
    CHECK(level.draw().at(160, 100) == (other_imp + wall) / 2);
    actor.opacity = {100, true};
    CHECK(level.draw().at(160, 100) == other_imp + wall);
    actor.opacity = {0};
    CHECK(level.draw().at(160, 100) == wall);
}

TEST_CASE("a sector's colormap tints the view from inside it, and a level's every other") {
    StyledLevel level(two_halls());
    level.sector.colormap = "FOG";
    CHECK(level.draw().at(160, 100) == 9);
    level.camera.position.x = 200_units;
    CHECK(level.draw().at(160, 100) == wall);
    level.world.colormap = "FOG";
    CHECK(level.draw().at(160, 100) == 9);
}

TEST_CASE("a colormap that no file has is named in a warning, and tints nothing") {
    MapSketch sketch = hall();
    sketch[here].extras.push_back({"colormap", "\"NONESUCH\""});
    StillLevel level(in_dsda_namespace(sketch));
    CHECK(test::mentions(level.loaded.diagnostics, "colormap NONESUCH is not defined"));
    const gfx::Canvas drawn = level.draw();
    level.world.styles = {};
    CHECK(level.draw() == drawn);
}

TEST_CASE("at a Line_Horizon the floor and ceiling meet at eye level") {
    constexpr int line_horizon = 9;
    MapSketch sketch = hall();
    sketch.trigger(far_wall, line_horizon);
    StillLevel level(in_dsda_namespace(sketch));
    level.camera.fixed_colormap = 1;
    level.draw();
    CHECK(level.extent_of(level.canvas.at(0, 0)) == Rect{0, 0, 320, 100});
    CHECK(level.extent_of(level.canvas.at(0, 199)) == Rect{0, 100, 320, 100});
}

TEST_CASE("a sector has a sky of its own above, and another below") {
    StyledLevel level(hall({.floor_flat = "F_SKY1", .ceiling_flat = "F_SKY1"}));
    level.sector.ceiling.sky = level.texture("CLOUDS");
    level.sector.floor.sky = level.texture("GRATE");
    CHECK(level.draw().at(160, 0) == sky);
    CHECK(level.canvas.at(160, 199) == grate);
}

TEST_CASE("a wall texture lies on a floor at its own size") {
    StyledLevel level(hall());
    FlatId& flat = level.world.sectors[here].floor.flat;
    flat = level.textures().find_any_flat("COLUMNS").value_or(FlatId::None);
    CHECK(level.draw().at(176, 165) == 100);
    flat = level.textures().find_any_flat("rows").value_or(FlatId::None);
    CHECK(level.draw().at(144, 165) == 72 - 11);
}

TEST_CASE("a flat hangs on a wall, and animates there") {
    StyledLevel level(hall());
    level.side.middle = level.textures().find_any_wall("SOUTHING").value_or(TextureId::None);
    CHECK(level.draw().at(160, 13 + 70) == 6);
    level.side.middle = level.textures().find_any_wall("NUKAGE1").value_or(TextureId::None);
    const int first = level.draw().at(160, 100);
    level.world.tic = 9;
    CHECK(level.draw().at(160, 100) == first % 3 + 1);
}

TEST_CASE("in Doom's format too any picture is drawn on any surface, with a warning unless the map is for ID24") {
    for (const int special : {0, 2048}) {
        MapSketch sketch = hall({.floor_flat = "COLUMNS", .wall = "NUKAGE1"});
        sketch.trigger({-64, 0}, special);
        StillLevel level(with_test_art(sketch));
        level.camera.position.x = 20_units;
        CHECK(level.draw().at(160, 199) == 20 + 41 * 160 / 100);
        const Pixel first = level.canvas.at(160, 100);
        level.world.tic = 9;
        CHECK(level.draw().at(160, 100) == first % 3 + 1);
        CHECK(test::mentions(level.loaded.diagnostics, "texture NUKAGE1 is not defined; drawing the flat") ==
              (special == 0));
        CHECK(test::mentions(level.loaded.diagnostics, "flat COLUMNS is not defined; drawing the texture") ==
              (special == 0));
    }
}

TEST_CASE("a picture in a folder is known by its path and its whole name, whatever others begin alike") {
    const test::Scratch folder;
    const auto write = [&](const char* path, const Bytes& bytes) { folder.write(path, as_text(bytes)); };
    write("mod/textures/wood/long_name_one.lmp", test::solid_picture(8, 8, 1));
    write("mod/textures/wood/long_name_two.lmp", test::solid_picture(8, 8, 2));
    write("mod/flats/long_flat_one.lmp", Bytes(4096, 3));
    write("mod/flats/long_flat_two.lmp", Bytes(4096, 4));
    test::Loaded files = test::load(test::Iwad::Tiny);
    files.archive.add(system::open_file_or_folder(folder.path() / "mod"), files.diagnostics);
    files.defs.textures = defs::load_textures(files.archive, files.defs, files.diagnostics);
    const defs::Textures& textures = files.defs.textures;
    const gfx::Graphics graphics(files.archive, files.defs);
    const std::pair<std::string_view, int> names[]{
        {"Textures/Wood/long_name_one.lmp", 1}, {"LONG_NAME_ONE", 1}, {"long_name_two", 2}, {"long_nam", 2},
        {"flats/long_flat_one.lmp", 3},         {"long_flat_two", 4}};
    for (const auto& name : names) {
        CHECK(graphics.texture(textures.find_any_wall(name.first).value_or(TextureId::None)).at(0, 0) == name.second);
        CHECK(graphics.flat(textures.find_any_flat(name.first).value_or(FlatId::None)).at(0, 0) == name.second);
    }
    CHECK(!textures.find_any_wall("textures/absent.png"));
}

TEST_CASE("a masked wall animates, unless the rules hold it still") {
    StyledLevel level(two_halls());
    level.side.middle = level.textures().find_any_wall("NUKAGE1").value_or(TextureId::None);
    const int first = level.draw().at(160, 20);
    level.world.tic = 9;
    CHECK(level.draw().at(160, 20) == first % 3 + 1);
    level.world.middle_textures_stand_still = true;
    for (level.world.tic = 1; level.world.tic < 24; level.world.tic += 8) CHECK(level.draw().at(160, 20) == 1);
}

TEST_CASE("a part that scrolls is interpolated") {
    StyledLevel level(hall({.wall = "ROWS"}));
    const scene::World before = level.world;
    level.style.middle.offset.y = 8_units;
    level.world = blended(before, level.world, Fixed{Fixed::one / 4});
    CHECK(level.draw().at(160, 13) == 2);
}

}  // namespace
}  // namespace gehenna::render
