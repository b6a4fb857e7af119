#include "map/udmf/udmf.hpp"

#include "fixtures.hpp"
#include "map/binary.hpp"

namespace gehenna::map {
namespace {

Document parse(std::string_view text) {
    Diagnostics diagnostics;
    return read_udmf(text, {.file = "a.wad", .lump = "TEXTMAP"}, diagnostics);
}

TEST_CASE("UDMF ignores case, blanks, comments and a byte order mark") {
    const Document document =
        parse("\xEF\xBB\xBFNameSpace=\"Doom\";// a { comment\r\nVERTEX/* } */{X=1.5;;y\t=\n-2/**/;}");
    CHECK(document.dialect == "doom");
    CHECK(document.vertices == std::vector<Document::Vertex>{{1.5, -2}});
}

TEST_CASE("UDMF numbers are decimal, octal, hexadecimal or floating-point") {
    const Document::Thing thing =
        parse("thing { x = 1.e2; y = -2.5E-1; type = 0x1F; angle = 010; id = +9; }").things.at(0);
    CHECK(std::tuple(thing.x, thing.y, thing.type, thing.angle, thing.id) == std::tuple(100, -0.25, 31, 8, 9));
}

TEST_CASE("absent UDMF fields take their defaults") {
    const Document document = parse(
        "linedef { v1 = 0; v2 = 1; } sidedef { sector = 0; } sector {} thing { x = 0; y = 0; type = 1; skill2 = TRUE; "
        "coop = true; }");
    CHECK(document.lines.at(0).back == -1);
    CHECK(document.sides.at(0).textures[SidePart::Middle] == "-");
    CHECK(document.sectors.at(0).light == 160);
    CHECK(document.things.at(0).skills == Flags<Skill>(Skill::Easy));
    CHECK(document.things.at(0).options == Flags<ThingOption>{ThingOption::NotSingle, ThingOption::NotDeathmatch});
}

TEST_CASE("unknown UDMF keys and blocks, and values that do not fit, are written back as they were") {
    const Document document = parse(R"(namespace = "zdoom"; author = "A \"B\"; }"; light { radius = 8; }
        sidedef { sector = 0; offsetx = 1.5; texturetop = "walls/long.png"; User_Mood = calm; })");
    Diagnostics diagnostics;
    const Document again = parse(write_udmf(document, diagnostics));
    CHECK(again.extras == Extras{{"author", R"("A \"B\"; }")"}});
    CHECK(again.blocks == std::vector<Document::Block>{{"light", {{"radius", "8"}}}});
    CHECK(again.sides.at(0).extras ==
          Extras{{"offsetx", "1.5"}, {"texturetop", "\"walls/long.png\""}, {"user_mood", "calm"}});
    CHECK(again.sides.at(0).x_offset == 1);
}

TEST_CASE("bad UDMF is refused with a line and column") {
    const std::pair<const char*, const char*> cases[] = {
        {"\nvertex { x = 1 y = 2; }", "a.wad: TEXTMAP: line 2, column 16: expected ';', but found 'y'"},
        {"a = \"open;\nb = \"shut\";", "line 1, column 5: this string lacks its closing quote"},
        {"a = \"open\\", "line 1, column 5: this string lacks its closing quote"},
        {"a = 1; /* open", "line 1, column 8: this comment is never closed"},
        {"\n\n sector { id = 1;", "line 3, column 2: this block is never closed"},
        {"vertex { x = 1; }", "line 1, column 1: this vertex has no y"},
        {"vertex { x = nan; }", "line 1, column 14: x must be a number"},
        {"linedef { secret = \"yes\"; }", "secret must be true or false"},
        {"9lives = 1;", "expected a name"},
        {"a =", "expected a value, but the text ends"},
    };
    for (const auto& bad : cases) CHECK_THROWS_WITH_AS(parse(bad.first), Contains(bad.second), Refusal);
}

TEST_CASE("in the doom namespace arg0 is the tag, and coordinates keep their fractions") {
    MapSketch sketch = two_rooms();
    const LineId line = sketch.trigger({0, 128}, 62, 7);
    sketch[line].id = 3;
    sketch.document.vertices[sketch[line].from].x = -0.25;
    const Outcome outcome(WadSketch().udmf(sketch));
    CHECK(outcome.said == "");
    CHECK(std::pair(outcome.map.lines[line].tag, outcome.map.lines[line].id) == std::pair(7, 3));
    CHECK(outcome.map.lines[line].ray.from.x == -1_units / 4);
}

TEST_CASE("other games' namespaces, and unknown ones, can be walked after one warning") {
    MapSketch sketch = two_rooms();
    const LineId line = sketch.trigger({0, 128}, 62, 7);
    sketch.thing(3001, {128, 128});
    sketch.thing(9001, {128, 128});
    for (const auto& [dialect, imp] : {std::pair("vavoom", 3001), std::pair("heretic", 0)}) {
        sketch.document.dialect = dialect;
        const Outcome outcome(WadSketch().udmf(sketch));
        CHECK(std::count(outcome.said.begin(), outcome.said.end(), '\n') == 1);
        CHECK(outcome.said == Mentions{dialect});
        CHECK(outcome.map.lines[line].special == 0);
        CHECK(outcome.map.things.at(0).type == 1);
        CHECK(outcome.map.things.at(1).type == imp);
    }
}

TEST_CASE("a UDMF map needs its end, and must fit the coordinates") {
    MapSketch sketch = two_rooms();
    WadSketch endless = WadSketch().udmf(sketch);
    endless.lumps.pop_back();
    CHECK_THROWS_WITH_AS(Outcome{endless}, Contains("ENDMAP"), Refusal);
    sketch.document.vertices[2].y = 1e9;
    CHECK_THROWS_WITH_AS(Outcome{WadSketch().udmf(sketch)}, Contains("vertex 2"), Refusal);
}

TEST_CASE("Doom's format says what it cannot hold") {
    MapSketch sketch = two_rooms();
    sketch.document.vertices[1].x = 0.5;
    sketch.document.vertices[2].x += 0.5;
    sketch.document.things[0].skills.remove(Skill::Baby);
    sketch.document.sectors[1].extras = {{"gravity", "0.5"}};
    Diagnostics diagnostics;
    write_binary(sketch.document, diagnostics);
    CHECK(test::report(diagnostics) ==
          "thing 0: Doom's format cannot hold skill 1 apart from 2, or 4 apart from 5; lost\n"
          "vertex 1: Doom's format cannot hold a fraction; lost here and in 1 more\n"
          "sector 1: Doom's format cannot hold the field gravity; lost\n");
}

}  // namespace
}  // namespace gehenna::map
