#include "defs/screens/screens.hpp"

#include <doctest/doctest.h>

#include "support/json_lump.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::test {
namespace {

Loaded with_lump(Name name, std::string_view type, std::string_view data, std::string_view keys = "") {
    return load(Iwad::Tiny, WadSketch()
                                .text(name, json_lump(type, data))
                                .text("UMAPINFO", fmt::format("map MAP01 {{ {} }}", keys))
                                .lump("PAGE", solid_picture(8, 8, 1))
                                .lump("D_SONG")
                                .lump("DEMO7"));
}

TEST_CASE("SBARDEF: each mistake is reported with its path, and the rest of the bar is kept") {
    const Loaded loaded = with_lump("SBARDEF", "statusbar", R"({
        "numberfonts": [{"name": "N", "stem": "NO"}],
        "statusbars": [{"height": 999, "fillflat": "NOFLAT", "children": [
            {"graphic": {"patch": "NOPIC", "translation": "NOXLAT", "conditions": [{"condition": 61}]}},
            {"number": {"font": "Other", "type": 3, "param": 77}},
            {"sparkle": {}},
            {"graphic": {"patch": "STKEYS6"}}]}]})");
    const std::string said = report(loaded.diagnostics);
    CHECK(said == Mentions{"test.wad: SBARDEF: data.numberfonts[0].stem: there is no picture NONUM0"});
    CHECK(said == Mentions{"statusbars[0].height: should be a number from 0 to 200, not 999"});
    CHECK(said == Mentions{"fillflat: there is no flat NOFLAT"});
    CHECK(said == Mentions{"children[0].graphic.patch: there is no picture NOPIC"});
    CHECK(said == Mentions{"graphic.translation: there is no translation NOXLAT"});
    CHECK(said == Mentions{"conditions[0].condition: there is no condition 61"});
    CHECK(said == Mentions{"children[1].number.font: is not the name of a font"});
    CHECK(said == Mentions{"number.param: there is no ammo type 77"});
    CHECK(said == Mentions{"children[2]: is no known kind of element"});
    CHECK(loaded.defs.screens->status_bars->bars.at(0).children.size() == 3);
    CHECK(loaded.defs.screens->status_bars->pictures.back() == Name("STKEYS3"));
}

TEST_CASE("SBARDEF: one with no bars, or too many elements, leaves the engine's own") {
    std::string half = R"({"children": [{"face": {}})";
    for (int element = 0; element < 5000; ++element) half += R"(,{"face": {}})";
    const Loaded crowded =
        with_lump("SBARDEF", "statusbar", fmt::format(R"({{"statusbars": [{0}]}}, {0}]}}]}})", half));
    CHECK(report(crowded.diagnostics) == Mentions{"there are over 10000 elements; ignoring the lump"});
    CHECK_FALSE(crowded.defs.screens->status_bars);
    CHECK_FALSE(with_lump("SBARDEF", "statusbar", R"({"statusbars": []})").defs.screens->status_bars);
}

TEST_CASE("The title loop goes from page to demo, with each game's own pages") {
    const Loaded episodes = load(Iwad::Freedoom1), doom2 = load(Iwad::Freedoom2);
    CHECK(episodes.defs.screens->demo_loop.at(0).music == Name("D_INTRO"));
    CHECK(episodes.defs.screens->demo_loop.at(3).demo == Name("DEMO2"));
    CHECK(episodes.defs.screens->demo_loop.at(4).page == Name("CREDIT"));
    CHECK(doom2.defs.screens->demo_loop.at(4).music == Name("D_DM2TTL"));

    defs::Definitions shareware = episodes.defs;
    shareware.edition = defs::Edition::Shareware;
    Loaded advertised = load(Iwad::Tiny, WadSketch().lump("HELP2", solid_picture(8, 8, 1)));
    CHECK(defs::read_demo_loop(shareware, advertised.archive, advertised.diagnostics).at(4).page == Name("HELP2"));
}

TEST_CASE("DEMOLOOP replaces the title loop, unless it has no entries") {
    const Loaded loaded = with_lump("DEMOLOOP", "demoloop", R"({"entries": [
        {"type": 0, "primarylump": "PAGE", "secondarylump": "D_SONG", "duration": 2, "outrowipe": 0},
        {"type": 1, "primarylump": "DEMO7", "outrowipe": 1}, {"type": 1, "primarylump": "DEMO8"}]})");
    const std::vector<defs::TitleStep>& steps = loaded.defs.screens->demo_loop;
    REQUIRE(steps.size() == 3);
    CHECK((steps[0].page == Name("PAGE") && steps[0].music == Name("D_SONG") && steps[0].tics == 70));
    CHECK((steps[0].melts_away == false && steps[1].melts_away == true && steps[1].demo == Name("DEMO7")));
    CHECK(report(loaded.diagnostics) == Mentions{"data.entries[2].primarylump: there is no demo DEMO8"});

    const Loaded empty = with_lump("DEMOLOOP", "demoloop", R"({"entries": []})");
    CHECK(empty.defs.screens->demo_loop.front().page == Name("TITLEPIC"));
    CHECK(report(empty.diagnostics) == Mentions{"DEMOLOOP: data.entries: is an empty list"});
}

TEST_CASE("An interlevel's mistakes are reported, as is a key that names no lump") {
    const Loaded loaded = with_lump("ANIM", "interlevel", R"({"backgroundimage": "PAGE", "music": "D_NONE",
        "layers": [{"anims": [{"frames": [{"image": "PAGE", "type": 3}]}]}]})",
                                    R"(exitanim = "ANIM" enteranim = "GONE")");
    CHECK(loaded.defs.screens->interlevel(loaded.defs.level("MAP01").exit_animation) != nullptr);
    CHECK(report(loaded.diagnostics) == Mentions{"ANIM: data.music: there is no song D_NONE"});
    CHECK(report(loaded.diagnostics) == Mentions{"frames[0].type: should have just one of the bits"});
    CHECK(report(loaded.diagnostics) == Mentions{R"(there is no lump "GONE")"});
}

TEST_CASE("A finale lump asks for ID24 only if it changes the order of play") {
    const auto needs_id24 = [](std::string_view more, std::string_view keys) {
        const std::string data = fmt::format(R"({{"type": 0, "background": "PAGE"{}}})", more);
        return with_lump("END", "finale", data, keys).defs.needs.level == rules::Compatibility::Id24;
    };
    CHECK(needs_id24("", R"(endfinale = "END")"));
    CHECK_FALSE(needs_id24("", R"(endfinale = "END" endcast = true)"));
    CHECK(needs_id24(R"(, "donextmap": true)", R"(endfinale = "END" endcast = true)"));

    const Loaded broken = with_lump("END", "finale", R"({"type": 2, "background": "PAGE"})", R"(endfinale = "END")");
    CHECK(report(broken.diagnostics) == Mentions{"END: data.castrollcall: is missing; ignoring the lump"});
    CHECK_FALSE(broken.defs.needs.level);
}

}  // namespace
}  // namespace gehenna::test
