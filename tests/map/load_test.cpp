#include "map/load.hpp"

#include "fixtures.hpp"
#include "map/blockmap.hpp"

namespace gehenna::map {
namespace {

std::vector<int> lines_in_cell(const Blockmap& blockmap, int column, int row) {
    std::vector<int> lines;
    for (auto i = blockmap.starts[row * blockmap.columns + column]; blockmap.lists[i] != LineId::None; ++i)
        lines.push_back(index_of(blockmap.lists[i]));
    return lines;
}

TEST_CASE("a map straight from an editor loads without a word") {
    MapSketch sketch = two_rooms();
    const LineId between = sketch.trigger({256, 128}, 62, 7);
    const Outcome outcome(sketch);
    const Line& line = outcome.map.lines[between];
    CHECK(outcome.said == "");
    CHECK(line.front == outcome.map.sector_at(at(255, 128)));
    CHECK(line.back == outcome.map.sector_at(at(257, 128)));
    CHECK(outcome.map.sectors[line.back].floor == 16_units);
    CHECK(std::tuple(line.special, line.tag, line.id) == std::tuple(62, 7, 7));
    CHECK(outcome.map.things.at(0).position == at(64, 128));
    CHECK(outcome.map.things.at(0).skills == 0b11111);
}

TEST_CASE("a sector lists its lines in order, and once though it is on both sides") {
    MapSketch sketch;
    sketch.room({0, 0}, {256, 256});
    sketch.tripwire({64, 64}, {64, 192}, 0);
    CHECK(Outcome(sketch).map.sectors[SectorId{0}].lines ==
          std::vector{LineId{0}, LineId{1}, LineId{2}, LineId{3}, LineId{4}});
}

TEST_CASE("what is unknown is named once, with its place, and the map plays") {
    MapSketch sketch = two_rooms();
    sketch.front(LineId{1}).textures[SidePart::Middle] = sketch.front(LineId{0}).textures[SidePart::Middle] =
        "NOSUCHTX";
    sketch[SectorId{1}].floor_flat = "NOSUCHFL";
    sketch[SectorId{1}].special = 15;
    sketch.trigger({0, 128}, 999);
    sketch.thing(31999, {32, 32});
    sketch.thing(31999, {48, 32});
    sketch.document.sides.push_back({.textures = {{"UNUSED", "-", "-"}}, .sector = 99});
    CHECK(Outcome(sketch).said ==
          "test.wad: MAP01: LINEDEFS: linedef 0: line special 999 is unknown; it does nothing\n"
          "test.wad: MAP01: SECTORS: sector 1: sector special 15 is unknown; it does nothing\n"
          "test.wad: MAP01: SIDEDEFS: sidedef 0: texture NOSUCHTX is not defined; drawing a placeholder\n"
          "test.wad: MAP01: SECTORS: sector 1: flat NOSUCHFL is not defined; drawing a placeholder\n"
          "test.wad: MAP01: THINGS: thing 1: thing type 31999 is unknown; leaving it out\n");
}

TEST_CASE("a line gets stand-ins for the sides and sectors that it lacks") {
    MapSketch sketch = two_rooms();
    sketch[LineId{1}].front = -1;
    sketch[LineId{2}].flags.add(LineFlag::TwoSided);
    sketch.front(LineId{3}).sector = 50;
    const Outcome outcome(sketch);
    CHECK(outcome.map.lines[LineId{1}].front_side == SideId{0});
    CHECK(outcome.map.lines[LineId{2}].flags.has(LineFlag::TwoSided));
    CHECK(outcome.map.lines[LineId{2}].back == SectorId::None);
    CHECK(outcome.map.lines[LineId{3}].front == SectorId{0});
    CHECK(outcome.said == Mentions{"linedef 1: the line has no front side"});
    CHECK(outcome.said == Mentions{"linedef 2: the line is flagged two-sided"});
    CHECK(outcome.said == Mentions{"faces sector 50"});
}

TEST_CASE("a line with no vertex cannot be played") {
    MapSketch sketch = two_rooms();
    sketch[LineId{2}].to = 54321;
    CHECK_THROWS_WITH_AS(Outcome{sketch}, Contains("test.wad: MAP01: LINEDEFS: linedef 2: uses vertex 54321"), Refusal);
}

TEST_CASE("Boom's lines may name a table in a texture's place") {
    MapSketch sketch = two_rooms();
    const LineId water = sketch.trigger({0, 128}, 242, 7);
    const LineId glass = sketch.trigger({256, 128}, 260);
    sketch.front(water).textures[SidePart::Upper] = "FOGMAP";
    sketch.front(glass).textures[SidePart::Middle] = "GLASS";
    const Outcome outcome(WadSketch()
                              .map(sketch)
                              .lump("GLASS", Bytes(0x10000))
                              .lump("C_START")
                              .lump("FOGMAP", Bytes(34 * 256))
                              .lump("C_END"));
    const Side& water_side = outcome.map.sides[outcome.map.lines[water].front_side];
    CHECK(water_side.tables[SidePart::Upper] != LumpId::None);
    CHECK(water_side.textures[SidePart::Upper] == TextureId::None);
    CHECK(water_side.textures[SidePart::Middle] != TextureId::None);
    CHECK(outcome.map.sides[outcome.map.lines[glass].front_side].tables[SidePart::Middle] != LumpId::None);
    CHECK(outcome.said == "");
}

TEST_CASE("a PWAD with only some lumps changes the map before it") {
    WadSketch wad = WadSketch().map(two_rooms()).lump("REJECT", {0b0110});
    SUBCASE("new things keep what was built") {
        const Map map = Outcome(wad.lump("MAP01").lump("THINGS", words({300, 100, 0, 1, 7}))).map;
        CHECK(map.things.at(0).position == at(300, 100));
        CHECK(map.reject.bits == Bytes{0b0110});
    }
    SUBCASE("new lines do not") {
        const Bytes lines = wad["LINEDEFS"];
        CHECK_FALSE(Outcome(wad.lump("MAP01").lump("LINEDEFS", lines)).map.reject.stored);
    }
    SUBCASE("with no map before it, it is refused") {
        CHECK_THROWS_WITH_AS(test::load(Iwad::Tiny, WadSketch().lump("MAP09").lump("THINGS")).map("MAP09"),
                             Contains("MAP09: has no LINEDEFS"), Refusal);
    }
}

TEST_CASE("a lump is not a map just for being named like one") {
    test::Loaded loaded = test::load(Iwad::Tiny, WadSketch().text("MAP01", "a demo").text("MAP02", "a demo"));
    CHECK(list_maps(loaded.archive).size() == 1);
    CHECK_FALSE(has_map(loaded.archive, "MAP02"));
    CHECK(loaded.map().lines.size() == 4);
}

TEST_CASE("a map in Hexen's format has action specials") {
    WadSketch wad = WadSketch().map(two_rooms()).lump("BEHAVIOR");
    wad["THINGS"] = words({0, 64, 96, 8, 90, 1, 0x107, 0, 0, 0, /**/ 0, 32, 32, 0, 0, 3001, 0x707, 0, 0, 0});
    constexpr int player_use = 0x400, door_raise = 12;
    ByteWriter lines;
    for (const Document::Line& line : two_rooms().document.lines) {
        lines.append(words({line.from, line.to, static_cast<int>(line.flags.bits) | player_use, door_raise | 7 << 8, 16,
                            0, line.front, line.back}));
    }
    wad["LINEDEFS"] = lines.bytes;
    const Outcome outcome(wad);
    CHECK(outcome.said.empty());
    const defs::LineSpecial& special = outcome.map.line_specials[LineId{0}];
    REQUIRE(special.as<defs::action::Door>());
    CHECK(special.as<defs::action::Door>()->speed == 2_units);
    CHECK(special.tag == 7);
    CHECK(special.triggers == defs::Trigger::PlayerUse);
    CHECK(outcome.map.sector_at(at(300, 128)) == SectorId{1});
    const Thing& start = outcome.map.things.at(0);
    CHECK(std::tuple(start.position, start.height, start.angle) == std::tuple(at(64, 96), 8_units, 90));
    CHECK(start.options.has(ThingOption::NotCoop));
    CHECK_FALSE(start.options.has(ThingOption::NotSingle));
}

TEST_CASE("a stored blockmap is used as it is, unless it is damaged") {
    WadSketch wad = WadSketch().map(two_rooms()).lump("BLOCKMAP", words({-8, -8, 2, 1, 6, 8, 0, 3, 1, -1}));
    SUBCASE("sound") {
        const Blockmap blockmap = Outcome(wad).map.blockmap;
        CHECK(blockmap.origin == at(-8, -8));
        CHECK(lines_in_cell(blockmap, 0, 0) == std::vector{0, 3, 1});
        CHECK(lines_in_cell(blockmap, 1, 0) == std::vector{1});
        return;
    }
    SUBCASE("a list with no end") {
        wad["BLOCKMAP"].resize(18);
    }
    SUBCASE("an absent line") {
        wad["BLOCKMAP"][14] = 200;
    }
    SUBCASE("too many cells") {
        wad["BLOCKMAP"][4] = 200;
    }
    const Outcome outcome(wad);
    CHECK(outcome.said == Mentions{"BLOCKMAP"});
    CHECK(outcome.map.blockmap.origin == at(0, 0));
}

TEST_CASE("a built blockmap leads with line 0, lists the last line first, and survives being written") {
    MapSketch sketch;
    sketch.polygon({{0, 0}, {0, 300}, {400, 0}});
    const Blockmap built = Outcome(sketch).map.blockmap;
    const Blockmap stored = Outcome(WadSketch().map(sketch).lump("BLOCKMAP", write_blockmap(built))).map.blockmap;
    for (const Blockmap* blockmap : {&built, &stored}) {
        CHECK(std::pair(blockmap->columns, blockmap->rows) == std::pair(4, 3));
        CHECK(lines_in_cell(*blockmap, 0, 0) == std::vector{0, 2, 0});
        CHECK(lines_in_cell(*blockmap, 1, 1) == std::vector{0, 1});
        CHECK(lines_in_cell(*blockmap, 3, 2) == std::vector{0});
    }
}

}  // namespace
}  // namespace gehenna::map
