#include <algorithm>

#include "fixtures.hpp"

namespace gehenna::map {
namespace {

Outcome in_namespace(MapSketch sketch, const char* name = "dsda") {
    sketch.document.dialect = name;
    return Outcome(WadSketch().udmf(sketch));
}

int messages_in(const Outcome& outcome) {
    return static_cast<int>(std::count(outcome.said.begin(), outcome.said.end(), '\n'));
}

}  // namespace

TEST_CASE("a namespace says how its specials are numbered") {
    MapSketch sketch = two_rooms();
    const LineId line = sketch.trigger({0, 128}, 11, 7);
    for (const char* name : {"dsda", "zdoom", "hexen", "eternity"}) {
        const Outcome outcome = in_namespace(sketch, name);
        CHECK(outcome.said.empty());
        CHECK(outcome.map.line_specials[line].as<defs::action::Door>());
    }
    for (const char* name : {"doom", "woof", "zdoomtranslated"})
        CHECK(in_namespace(sketch, name).map.line_specials[line].as<defs::action::Exit>());
}

TEST_CASE("a map in Doom's format has no properties or styles") {
    MapSketch sketch = two_rooms();
    sketch.trigger({0, 128}, 62, 7);
    const Map map = Outcome(sketch).map;
    CHECK((map.properties.lines.empty() && map.properties.sectors.empty() && map.properties.things.empty()));
    CHECK((map.styles.lines.empty() && map.styles.sides.empty() && map.styles.sectors.empty()));
}

TEST_CASE("the fields of lines, sides and sectors are read") {
    MapSketch sketch = two_rooms();
    const LineId line = sketch.line_at({256, 128});
    sketch[line].extras = {{"blockeverything", "true"},
                           {"alpha", "0.5"},
                           {"wrapmidtex", "true"},
                           {"health", "30"},
                           {"automapstyle", "10"}};
    sketch.front(line).extras = {
        {"scalex_mid", "2.0"}, {"offsety_top", "8.0"}, {"light", "-16"}, {"xscrollbottom", "1.5"}};
    sketch[SectorId{1}].extras = {{"gravity", "0.5"},
                                  {"rotationfloor", "90.0"},
                                  {"lightceiling", "40"},
                                  {"lightceilingabsolute", "true"},
                                  {"skyceiling", "\"STARTAN3\""}};
    const auto [map, said] = in_namespace(sketch);
    CHECK(said.empty());
    CHECK(map.lines[line].flags.has_all({LineFlag::Blocking, LineFlag::BlocksEverything}));
    CHECK(map.styles.lines[line].percent == 50);
    CHECK(map.styles.automap[line] == AutomapStyle::Teleporter);
    CHECK(map.properties.lines[line].health == 30);
    const SideStyle& side = map.styles.sides[map.lines[line].front_side];
    CHECK(std::tuple(side.middle.scale, side.upper.offset, side.light.level) == std::tuple(at(2, 1), at(0, 8), -16));
    CHECK(map.styles.sides[map.lines[line].back_side].wraps_middle);
    CHECK(map.properties.wall_scrolls.at(0).parts == defs::WallPart::Lower);
    const SectorStyle& sector = map.styles.sectors[SectorId{1}];
    CHECK(sector.floor.rotation == 90_degrees);
    CHECK(sector.ceiling.light == LightOffset{40, true});
    CHECK(sector.ceiling.sky != TextureId::None);
    CHECK(map.properties.sectors[SectorId{1}].gravity == 1_units / 2);
}

TEST_CASE("a field of the wrong type is named, and counts as absent") {
    MapSketch sketch = two_rooms();
    sketch[SectorId{1}].extras = {{"gravity", "\"low\""}};
    const Outcome outcome = in_namespace(sketch);
    CHECK(outcome.said == Mentions{"sector 1: gravity must be a number"});
    CHECK(outcome.map.properties.sectors[SectorId{1}].gravity == 1_units);
}

TEST_CASE("a special that names an absent song is left off") {
    MapSketch sketch = two_rooms();
    const LineId line = sketch.trigger({0, 128}, defs::find_action_special("Music_ChangeSong").value());
    sketch[line].extras = {{"arg0str", "\"D_NONE\""}};
    const Outcome outcome = in_namespace(sketch);
    CHECK(outcome.said == Mentions{"song D_NONE is not defined"});
    CHECK(outcome.map.lines[line].special == 0);
}

TEST_CASE("a special may name WATERMAP where no file has one") {
    MapSketch sketch = two_rooms();
    const int special = defs::find_action_special("Sector_SetColormap").value();
    const LineId line = sketch.trigger({0, 128}, special);
    sketch[line].extras = {{"arg0str", "\"WATERMAP\""}};
    const Outcome outcome = in_namespace(sketch);
    CHECK(outcome.said.empty());
    CHECK(outcome.map.lines[line].special == special);
}

TEST_CASE("all that cannot be played is named in one warning") {
    MapSketch sketch = two_rooms();
    constexpr int plane_align = 181, set_3d_floor = 160, sky_viewpoint = 9080;
    sketch.trigger({0, 128}, plane_align);
    sketch.trigger({128, 0}, set_3d_floor);
    sketch.thing(sky_viewpoint, {128, 128});
    const Outcome outcome = in_namespace(sketch, "zdoom");
    CHECK(messages_in(outcome) == 1);
    CHECK(outcome.said == Mentions{"slopes, 3D floors and portals"});
}

TEST_CASE("every action special has words, whatever its arguments") {
    int count = 0;
    for (int number = 1; number < 3000; ++number) {
        const std::string_view name = defs::action_special_name(number);
        if (name.empty()) continue;
        ++count;
        CHECK(defs::find_action_special(name) == number);
        for (const int arg : {0, 1, 255, -1, 1 << 30}) {
            CHECK_FALSE(describe(defs::resolve_line_special(defs::Dialect::Hexen, {number, {arg, arg, arg, arg, arg}}))
                            .empty());
        }
    }
    CHECK(count > 200);
    const defs::LineSettings settings{.triggers = defs::Trigger::PlayerUse, .options = defs::LineOption::Repeats};
    CHECK(describe(defs::resolve_line_special(defs::Dialect::Hexen, {13, {0, 64, 105, 130}}, settings)) ==
          "on use, repeatedly: door: opens, waits 3 s and closes, fast; needs the blue key");
}

TEST_CASE("a built blockmap lists an eastward line on a cell's edge in the cell below too, as Boom's does") {
    MapSketch sketch;
    sketch.room({0, 0}, {512, 512});
    const LineId eastward = sketch.tripwire({64, 256}, {300, 256}, 0);
    const LineId westward = sketch.tripwire({300, 384}, {64, 384}, 0);
    const Blockmap blockmap = Outcome(sketch).map.blockmap;
    const auto lists = [&](int column, int row, LineId line) {
        const auto first = blockmap.lists.begin() + blockmap.starts[row * blockmap.columns + column];
        return std::count(first, std::find(first, blockmap.lists.end(), LineId::None), line) == 1;
    };
    CHECK(lists(1, 1, eastward));
    CHECK(lists(1, 3, westward));
    CHECK_FALSE(lists(1, 2, westward));
}

}  // namespace gehenna::map
