#include "mod_folder.hpp"

namespace gehenna::wadtool {
namespace {

constexpr int imp = 3001, red_card = 13, red_skull = 38, landing = 14, boss_brain = 88, medikit = 2012;

struct CheckedMap : ModFolder {
    MapSketch sketch = sound_map();

    Result check(std::vector<std::string> words = {}) {
        return run("check", WadSketch().map(sketch), std::move(words));
    }
    std::string said() { return check().output; }
    bool is_clean() { return said() == "1 map checked: 0 errors, 0 warnings\n"; }
};

TEST_CASE_FIXTURE(CheckedMap, "errors fail a check, and warnings only a strict one") {
    CHECK(is_clean());
    CHECK(check({"--strict"}).status == 0);
    sketch.thing(31999, {100, 200});
    CHECK(said() == Mentions{"a.wad: MAP01: THINGS: thing 4 at (100, 200): thing type 31999 is unknown"});
    CHECK(check().status == 0);
    CHECK(check({"--strict"}).status == 1);
    sketch.document.things.front().type = 2;
    CHECK(said() == Mentions{"no start for player 1"});
    CHECK(check().status == 1);
}

TEST_CASE_FIXTURE(CheckedMap, "a map that cannot load is an error, and the next is still checked") {
    MapSketch broken = sound_map();
    broken.document.name = "MAP02";
    broken[LineId{0}].to = 999;
    const Result result = run("check", WadSketch().map(broken).map(sketch));
    CHECK(result.output == Mentions{"uses vertex 999"});
    CHECK(result.output == Mentions{"2 maps checked: 1 error, 0 warnings"});
}

TEST_CASE_FIXTURE(CheckedMap, "each skill needs an exit, which may be a boss") {
    sketch.trigger({528, 128}, 0);
    CHECK(said() == Mentions{"there is no exit ["});
    sketch.thing(boss_brain, {400, 128}).skills = {Skill::Hard, Skill::Nightmare};
    CHECK(said() == Mentions{"there is no exit on skills 1, 2, 3 ["});
}

TEST_CASE_FIXTURE(CheckedMap, "each skill needs the key to a locked door, as a card or a skull") {
    sketch.trigger({256, 128}, 28);
    sketch.thing(red_card, {128, 128}).skills = {Skill::Medium, Skill::Hard, Skill::Nightmare};
    CHECK(said() == Mentions{"needs a red key, which cannot be found in single player on skills 1, 2"});
    sketch.thing(red_skull, {128, 128});
    CHECK(is_clean());
}

TEST_CASE_FIXTURE(CheckedMap, "a tag needs a sector, and a teleporter a landing") {
    sketch.trigger({0, 128}, 62, 9);
    CHECK(said() == Mentions{"special 62 has tag 9, which no sector has"});
    sketch.trigger({0, 128}, 62, 0);
    CHECK(said() == Mentions{"special 62 has no tag"});
    sketch.trigger({0, 128}, 1);
    CHECK(said() == Mentions{"special 1 has no sector behind it"});
    sketch.trigger({0, 128}, 97, 1);
    CHECK(said() == Mentions{"has no teleport destination in a sector with tag 1"});
    sketch.thing(landing, {400, 128});
    CHECK(is_clean());
}

TEST_CASE_FIXTURE(CheckedMap, "a monster is stuck if no step frees it") {
    SUBCASE("brushing a wall") {
        sketch.thing(imp, {128, 240});
        CHECK(is_clean());
    }
    SUBCASE("deep in a wall") {
        sketch.thing(imp, {128, 252});
        CHECK(said() == Mentions{"the imp is stuck in linedef 1"});
    }
    SUBCASE("in another, on the same skill only") {
        sketch.thing(imp, {128, 128}).skills = Skill::Medium;
        sketch.thing(imp, {130, 128}).skills = {Skill::Hard, Skill::Nightmare};
        CHECK(is_clean());
        sketch.document.things.back().skills.add(Skill::Medium);
        CHECK(said() == Mentions{"stuck in thing 5 (imp)"});
    }
    SUBCASE("under a low ceiling") {
        sketch[SectorId{2}].ceiling = 60;
        sketch.thing(imp, {400, 128});
        CHECK(said() == Mentions{"it is 56 units tall, and sector 2 is 44"});
    }
}

TEST_CASE_FIXTURE(CheckedMap, "a thing in a wall's thickness is outside the map") {
    sketch.thing(medikit, {264, 20});
    CHECK(said() == Mentions{"thing 4 at (264, 20): the medikit is outside the map"});
}

TEST_CASE_FIXTURE(CheckedMap, "an unclosed sector is reported at its gap") {
    sketch.document.lines.erase(sketch.document.lines.begin());
    CHECK(said() == Mentions{"sector 0 at (0, 0): is not closed"});
}

TEST_CASE_FIXTURE(CheckedMap, "a texture is missed only where it would be seen") {
    const LineId door = sketch.line_at({256, 128});
    sketch.front(door).textures[map::SidePart::Lower] = sketch.back(door).textures[map::SidePart::Upper] = "-";
    CHECK(is_clean());
    sketch.front(door).textures[map::SidePart::Upper] = "-";
    CHECK(said() == Mentions{"its front side has no upper texture"});
    sketch[SectorId{0}].ceiling_flat = sketch[SectorId{1}].ceiling_flat = "F_SKY1";
    CHECK(is_clean());
}

TEST_CASE_FIXTURE(CheckedMap, "a feature is an error below the level that has it") {
    sketch.trigger({0, 128}, 242, 1);
    CHECK(check({"-complevel", "boom"}).status == 0);
    CHECK(check({"-complevel", "2"}).output == Mentions{"has special 242"});
    CHECK(run("check", WadSketch().map(sketch).text("COMPLVL", "vanilla")).status == 1);
}

TEST_CASE_FIXTURE(CheckedMap, "DOS Doom needs nodes, and few enough visplanes") {
    const auto check_built = [&] {
        run("nodes", WadSketch().map(sketch), {"--in-place"});
        return run_words({"check", path("a.wad"), "--vanilla", "-iwad", iwad});
    };
    CHECK(check({"--vanilla"}).output == Mentions{"there are no nodes"});
    CHECK(check_built().status == 0);
    for (int tile = 0; tile < 169; ++tile) {
        const test::Spot corner{24 + tile % 13 * 16, 44 + tile / 13 * 16};
        sketch.room(corner, {corner.x + 16, corner.y + 16}, {.light = 80 + tile});
    }
    CHECK(check_built().output == Mentions{"visplanes"});
}

TEST_CASE_FIXTURE(CheckedMap, "a damaged picture is found though no map shows it") {
    Bytes picture = test::solid_picture(8, 8, 1);
    picture.resize(picture.size() - 5);
    CHECK(run("check", WadSketch().lump("SS_START").lump("TROOA0", picture).lump("SS_END")).output ==
          Mentions{"TROOA0"});
}

TEST_CASE_FIXTURE(CheckedMap, "JSON gives a problem's index and coordinates as numbers") {
    sketch.thing(medikit, {-64, 20});
    const std::string json = check({"--json"}).output;
    for (const char* part :
         {R"("format": 1)", R"("warnings": 1)", R"("item": "thing")", R"("index": 4)", R"("x": -64.0)"})
        CHECK(json == Mentions{part});
}

TEST_CASE_FIXTURE(ModFolder, "Freedoom has no errors") {
    for (const test::Iwad game : {test::Iwad::Freedoom1, test::Iwad::Freedoom2, test::Iwad::FreeDm}) {
        CHECK(run_words({"check", test::iwad_path(game).string()}).output == Mentions{" checked: 0 errors"});
    }
}

}  // namespace
}  // namespace gehenna::wadtool
