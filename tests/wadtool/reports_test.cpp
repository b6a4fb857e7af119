#include <cstdlib>
#include <nlohmann/json.hpp>

#include "check/rules.hpp"
#include "mod_folder.hpp"

namespace gehenna::wadtool {
namespace {

/// A map with an error and two warnings.
struct FaultyMap : ModFolder {
    MapSketch sketch = sound_map();

    FaultyMap() {
        sketch.trigger({256, 128}, 0);
        sketch.thing(31999, {100, 200});
        sketch.thing(2001, {128, 128}).skills = {};
    }

    Result check(std::vector<std::string> words = {}) {
        return run("check", WadSketch().map(sketch), std::move(words));
    }
    std::string refusal_of(std::vector<std::string> words) {
        try {
            check(std::move(words));
        } catch (const Refusal& refusal) {
            return refusal.what();
        }
        return "";
    }
};

TEST_CASE_FIXTURE(FaultyMap, "problems are chosen by their rules, the loaders' too") {
    CHECK(check().output == Mentions{"thing type 31999 is unknown; leaving it out [unknown-thing]\n"});
    CHECK(check().output == Mentions{"1 error, 2 warnings"});
    CHECK(check({"--only", "unknown-thing"}).output == Mentions{"0 errors, 1 warning\n"});
    CHECK(check({"--ignore", "unknown-thing,thing-on-no-skill"}).output == Mentions{"1 error, 0 warnings"});
    CHECK(check({"--ignore", "exit-unreachable"}).status == 0);
    CHECK(refusal_of({"--only", "traps"}) == Mentions{"\"traps\", which is no rule"});
    CHECK(run("check", WadSketch().text("UMAPINFO", "map MAP01 { nonsense = 1 }")).output == Mentions{"[bad-mapinfo]"});
}

TEST_CASE_FIXTURE(FaultyMap, "accepted problems stay accepted as the map is renumbered, and new ones do not") {
    const std::vector<std::string> strictly{"--strict", "--accepted", path("known.json")};
    CHECK(refusal_of(strictly) == Mentions{"known.json"});
    CHECK(check({"--accepted", path("known.json"), "--accept-all"}).output ==
          Mentions{"0 errors, 0 warnings; 3 accepted"});

    auto& things = sketch.document.things;
    things.insert(things.begin(), map::Document::Thing(sketch.thing(2012, {64, 200})));
    CHECK(check(strictly).status == 0);
    sketch.thing(2001, {160, 128}).skills = {};
    CHECK(check(strictly).output == Mentions{"1 warning; 3 accepted\n"});
    CHECK(check(strictly).status == 1);
    sketch.trigger({256, 128}, 1);
    CHECK(check(strictly).output == Mentions{"2 accepted; 1 accepted and no longer found"});
}

TEST_CASE_FIXTURE(FaultyMap, "accepting some rules' problems keeps the entries of the others") {
    check({"--accepted", path("known.json"), "--accept-all", "--only", "unknown-thing"});
    check({"--accepted", path("known.json"), "--accept-all", "--only", "thing-on-no-skill"});
    CHECK(check({"--accepted", path("known.json")}).output == Mentions{"1 error, 0 warnings; 2 accepted"});
}

TEST_CASE_FIXTURE(FaultyMap, "each version of the file of accepted problems is read") {
    CHECK(check({"--accepted", GEHENNA_FIXTURES "/accepted/version-1.json"}).output ==
          Mentions{"0 errors, 0 warnings; 3 accepted\n"});
}

TEST_CASE_FIXTURE(FaultyMap, "a damaged file of accepted problems is refused, and not written over") {
    const auto refusal_for = [&](std::string_view text) {
        system::write_file(path("known.json"), text);
        std::string said = refusal_of({"--accepted", path("known.json"), "--accept-all"});
        CHECK(this->text("known.json") == text);
        return said;
    };
    CHECK(refusal_for("{\n  oops") == Mentions{"line 2"});
    CHECK(refusal_for(R"({"format": 2, "accepted": []})") == Mentions{"has format 2"});
    CHECK(refusal_for(R"({"format": 1, "accepted": [{"rule": "trap"}]})") == Mentions{"entry 1: "});
}

TEST_CASE_FIXTURE(FaultyMap, "SARIF names each problem's rule, file and place") {
    CHECK(check({"--sarif", path("out.sarif")}).output == Mentions{"1 map checked"});
    const nlohmann::json log = nlohmann::json::parse(text("out.sarif"));
    CHECK(log["version"] == "2.1.0");
    const nlohmann::json& result = log["runs"][0]["results"][1];
    CHECK(result["ruleId"] == "exit-unreachable");
    CHECK(result["level"] == "error");
    CHECK(log["runs"][0]["tool"]["driver"]["rules"][result["ruleIndex"].get<int>()]["id"] == "exit-unreachable");
    CHECK(result["locations"][0].dump() == Mentions{"/a.wad\""});
    CHECK(result["locations"][0].dump() == Mentions{"MAP01/LINEDEFS/linedef "});
}

TEST_CASE_FIXTURE(FaultyMap, "a map that another file hides is checked, and each map has its summary") {
    const std::string first = scratch.write("first.wad", WadSketch().map(sketch).bytes()).string();
    const std::string second = scratch.write("second.wad", WadSketch().map(sound_map()).bytes()).string();
    const std::string said = run_words({"check", first, second, "-iwad", iwad}).output;
    CHECK(said ==
          Mentions{"first.wad: 1 error, 2 warnings (1 exit-unreachable, 1 thing-on-no-skill, 1 unknown-thing)\n"});
    CHECK(said == Mentions{"2 maps checked"});
}

TEST_CASE_FIXTURE(FaultyMap, "each skill has its totals, with what monsters drop") {
    sketch.thing(9, {400, 128}).skills = {Skill::Hard, Skill::Nightmare};
    sketch.thing(2012, {400, 64});
    const nlohmann::json totals = nlohmann::json::parse(check({"--json"}).output)["summary"][0]["totals"];
    CHECK(totals[2]["monsters"] == 0);
    CHECK(totals[3]["monster_health"] == 30);
    CHECK(totals[3]["health"] == 25);
    CHECK(totals[3]["ammo"]["shells"] == 4);
    CHECK(totals[4]["ammo"]["shells"] == 8);
    CHECK(check({"--totals"}).output == Mentions{"MAP01         4         1            30"});
}

TEST_CASE_FIXTURE(ModFolder, "UMAPINFO and patches may name only what is there") {
    const auto said = [&](Name lump, std::string_view text) {
        return run("check", WadSketch().map(sound_map()).text(lump, text)).output;
    };
    CHECK(said("UMAPINFO", R"(map MAP01 { next = "MAP77" })") ==
          Mentions{"the next map is MAP77, which no loaded file has"});
    CHECK(said("UMAPINFO", R"(map MAP01 { endpic = "NOPIC" })") == Mentions{"the end picture is NOPIC"});
    CHECK(said("DEHACKED", "Thing 12\nPain sound = 700\n\n[SOUNDS]\n700 = NOSND\n") ==
          Mentions{"thing 12: sound 700 is DSNOSND"});
    CHECK(said("DEHACKED", "Thing 12\nInjury frame = 5000\n") == Mentions{"frame 5000, which no patch defines"});
    CHECK(said("DEHACKED", "Frame 442\nSprite subnumber = 25\n") == Mentions{"frame Z of the sprite TROO"});
    CHECK(said("DEHACKED", "Thing 12\nHit points = 5\n") == "1 map checked: 0 errors, 0 warnings\n");
}

TEST_CASE_FIXTURE(ModFolder, "DOS Doom garbles a short texture that is tiled") {
    MapSketch sketch = sound_map();
    map::Document::Side& side = sketch.front(sketch.line_at({0, 128}));
    const auto said = [&] {
        const std::string wad = scratch.write("a.wad", WadSketch().map(sketch).bytes()).string();
        return run_words({"check", wad, "--vanilla", "--only", "tutti-frutti", "-iwad",
                          test::iwad_path(test::Iwad::Freedoom2).string()})
            .output;
    };
    side.textures[map::SidePart::Middle] = "DOOR3";
    CHECK(said() == Mentions{"DOOR3, of 72 rows, on a wall that shows rows 0 to 127"});
    sketch[SectorId{0}].ceiling = 72;
    CHECK(said() == Mentions{"0 warnings"});
    side.y_offset = 8;
    CHECK(said() == Mentions{"rows 8 to 79"});
}

TEST_CASE_FIXTURE(ModFolder, "the plan numbers the floor by the order in which it opens") {
    MapSketch sketch = sound_map();
    const auto stages = [&] {
        run("map", WadSketch().map(sketch), {"MAP01", "--reach", "-o", path("plan.svg")});
        return text("plan.svg");
    };
    CHECK(stages() == Mentions{">1</text>"});
    CHECK_FALSE(test::mentions(stages(), ">2</text>"));
    sketch.trigger({256, 128}, 28);
    sketch.thing(13, {128, 128});
    CHECK(stages() == Mentions{">2</text>"});
}

TEST_CASE("the manual lists the checker's rules as they are") {
    const std::string path = GEHENNA_DOCS "/check-rules.md";
    const std::string marker = "<!-- Generated from engine/check/rule_list.inc. -->\n";
    const std::string page = system::read_text_file(path, mebibyte);
    REQUIRE(test::mentions(page, marker));
    const std::string wanted = page.substr(0, page.find(marker)) + marker + check::rule_table();
    if (std::getenv("GEHENNA_UPDATE_DOCS") != nullptr) system::write_file(path, wanted);
    INFO("run GEHENNA_UPDATE_DOCS=1 build/tests/test_wadtool to rewrite the page");
    CHECK((page == wanted));
}

}  // namespace
}  // namespace gehenna::wadtool
