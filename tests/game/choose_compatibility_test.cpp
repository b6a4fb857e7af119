#include "game/choose_compatibility.hpp"
#include "demo/setup.hpp"

#include <doctest/doctest.h>

#include "support/content_for_tests.hpp"

namespace gehenna::game {
namespace {

using namespace demo;

using rules::Compatibility;
using test::MapSketch;
using test::WadSketch;

MapSketch plain_room(Name name = "MAP01") {
    MapSketch sketch(name);
    sketch.room({0, 0}, {256, 256});
    sketch.player({64, 64});
    return sketch;
}

ChosenSetup chosen_for(const WadSketch& pwad, const RuleRequest& request = {}) {
    Diagnostics diagnostics;
    return new_game_setup(*test::content_of(test::Iwad::Tiny, pwad), request, diagnostics);
}

Compatibility level_after(void (*edit)(MapSketch&)) {
    MapSketch sketch = plain_room();
    edit(sketch);
    return chosen_for(WadSketch().map(sketch)).setup.compatibility;
}

ChosenSetup chosen_for(const Demo& demo, const RuleRequest& request = {}, test::Iwad iwad = test::Iwad::Tiny) {
    Diagnostics diagnostics;
    return demo_setup(demo, *test::content_of(iwad), request, diagnostics);
}

TEST_CASE("ID24 is chosen for its lines, its things and its patches, in any map, and start-up says why") {
    CHECK(level_after([](MapSketch& map) { map.trigger({0, 128}, 2070); }) == Compatibility::Id24);
    CHECK(level_after([](MapSketch& map) { map.trigger({0, 128}, 2075, 1); }) == Compatibility::Id24);
    CHECK(level_after([](MapSketch& map) { map.trigger({0, 128}, 2075, 0); }) == Compatibility::Doom19);
    CHECK(level_after([](MapSketch& map) { map.thing(-28000, {9, 9}); }) == Compatibility::Doom19);

    MapSketch first = plain_room(), second = plain_room("MAP02");
    first.trigger({0, 128}, 1024, 1);
    second.thing(-28672, {9, 9});
    const WadSketch pwad = WadSketch().map(first).map(second);
    CHECK(describe(chosen_for(pwad)) == "Playing as ID24 (complevel 24): test.wad: MAP02: thing 1 has type -28672");
    CHECK(chosen_for(pwad, {.latest = true}).setup.compatibility == Compatibility::Id24);
    CHECK(chosen_for(WadSketch(pwad).text("COMPLVL", "mbf21")).setup.compatibility == Compatibility::Mbf21);
    CHECK(chosen_for(WadSketch().text("DEHACKED", "Weapon 1\nSlot = 1")).reason == "test.wad uses \"Slot\"");
    CHECK(chosen_for(WadSketch().text("UMAPINFO", "map MAP01 { bossaction = 22, 2070, 0 }")).setup.compatibility ==
          Compatibility::Id24);
}

TEST_CASE("a new game gets the lowest level that has every feature of its maps") {
    CHECK(level_after([](MapSketch& map) { map.trigger({0, 128}, 11); }) == Compatibility::Doom19);
    CHECK(level_after([](MapSketch& map) { map.trigger({0, 128}, 242, 1); }) == Compatibility::Boom);
    CHECK(level_after([](MapSketch& map) { map[SectorId{0}].special = 128; }) == Compatibility::Boom);
    CHECK(level_after([](MapSketch& map) { map.thing(5001, {9, 9}); }) == Compatibility::Boom);
    CHECK(level_after([](MapSketch& map) { map.trigger({0, 128}, 271, 1); }) == Compatibility::Mbf);
    CHECK(level_after([](MapSketch& map) {
              map.thing(3001, {9, 9}).options.add(map::ThingOption::Friend);
          }) == Compatibility::Mbf);
    CHECK(level_after([](MapSketch& map) { map[SectorId{0}].special = 4096; }) == Compatibility::Mbf21);
    CHECK(level_after([](MapSketch& map) { map[LineId{0}].flags.add(map::LineFlag::BlocksPlayers); }) ==
          Compatibility::Mbf21);
}

TEST_CASE("junk that old editors left is no feature") {
    CHECK(level_after([](MapSketch& map) { map[LineId{0}].flags.bits |= 0xFE00; }) == Compatibility::Doom19);
    CHECK(level_after([](MapSketch& map) { map.thing(3001, {9, 9}).options.bits |= 0xFFE0; }) == Compatibility::Doom19);
    CHECK(level_after([](MapSketch& map) { map.trigger({0, 128}, 150); }) == Compatibility::Doom19);
}

TEST_CASE("the reason names the feature, in whichever map or patch has it") {
    MapSketch later = plain_room("MAP07");
    later[SectorId{0}].special = 128;
    WadSketch pwad = WadSketch().map(plain_room()).udmf(later);
    CHECK(describe(chosen_for(pwad)) == "Playing as Boom (complevel 9): test.wad: MAP07: sector 0 has special 128");
    const ChosenSetup patched = chosen_for(pwad.text("DEHACKED", "[CODEPTR]\nFrame 200 = Mushroom\n"));
    CHECK(patched.setup.compatibility == Compatibility::Mbf);
    CHECK(patched.reason.find("Mushroom") != std::string::npos);
}

TEST_CASE("-complevel comes before a COMPLVL lump, and OPTIONS counts from MBF on") {
    const WadSketch pwad = WadSketch().text("COMPLVL", "mbf21").text("OPTIONS", "weapon_recoil 1\n");
    CHECK(chosen_for(pwad).setup.compatibility == Compatibility::Mbf21);
    CHECK(chosen_for(pwad).setup.options.weapon_recoil);
    CHECK(!chosen_for(pwad, {.level = Compatibility::Boom}).setup.options.weapon_recoil);
    CHECK(chosen_for(pwad, {.vanilla = true}).setup.compatibility == Compatibility::Doom19);
}

TEST_CASE("a Doom 1.9 demo's level is from -complevel, else its footer, else the IWAD") {
    Demo demo = begin_demo({.compatibility = Compatibility::Final, .solo_net = true}, {1, 1}, false, {});
    Diagnostics diagnostics;
    demo = read_demo(write_demo(demo), {}, diagnostics);
    CHECK(chosen_for(demo, {.level = Compatibility::Doom1666}).setup.compatibility == Compatibility::Doom1666);
    CHECK(chosen_for(demo, {.level = Compatibility::Boom}).setup.compatibility == Compatibility::Final);
    CHECK(chosen_for(demo).setup.solo_net);
    demo.footer.reset();
    CHECK(chosen_for(demo).setup.compatibility == Compatibility::Doom19);
    CHECK(chosen_for(demo, {}, test::Iwad::Freedoom1).setup.compatibility == Compatibility::Ultimate);
}

TEST_CASE("a header that names its rules is not overruled") {
    const RuleRequest request{.level = Compatibility::Doom19, .fast = true};
    const Setup boom = chosen_for(begin_demo({Compatibility::Boom}, {1, 1}, false, {}), request).setup;
    CHECK((boom.compatibility == Compatibility::Boom && !boom.fast));
    // Doom 1.2's header has no room for -fast.
    const Setup oldest = chosen_for(begin_demo({Compatibility::Doom12}, {1, 1}, false, {}), request).setup;
    CHECK((oldest.compatibility == Compatibility::Doom12 && oldest.fast));
}

TEST_CASE("a demo of a map that is not loaded is refused") {
    CHECK_THROWS_WITH(chosen_for(begin_demo({}, {1, 77}, false, {})), doctest::Contains("MAP77"));
}

TEST_CASE("a demo plays with the blockmap's overflow, unless Gehenna 1.0.0 recorded it") {
    Demo demo = begin_demo({}, {1, 1}, false, {});
    const auto options_for = [&](const char* port) {
        demo.footer = demo::DemoFooter{.port = port};
        return chosen_for(demo).setup.options;
    };
    CHECK(options_for("Woof 15.3.0").blockmap_overflows);
    CHECK_FALSE(options_for("Gehenna 1.0.0").blockmap_overflows);
    CHECK(options_for("dsda-doom 0.27.5").recorded_by_dsda == rules::dsda_release(0, 27));
    CHECK(options_for("PrBoom-Plus 2.6.2").recorded_by_dsda == 0);
}

}  // namespace
}  // namespace gehenna::game
