#include <doctest/doctest.h>

#include "demo/setup.hpp"
#include "support/content_for_tests.hpp"

namespace gehenna::demo {
namespace {

TEST_CASE("a demo recorded with MAPINFO replays with it, and another's demo of the same files does not") {
    test::MapSketch sketch;
    sketch.room({0, 0}, {256, 256});
    sketch.player({128, 128});
    sketch.document.name = "START";
    const auto content = test::content_of(test::Iwad::Tiny, test::WadSketch().udmf(sketch).text("MAPINFO", R"(
        map START "a" { LevelNum = 1 } episode START { } skill extra { DefaultSkill })"));
    Diagnostics diagnostics;
    const game::Setup setup = game::new_game_setup(*content, {}, diagnostics).setup;
    const Bytes recorded = write_demo(begin_recording(setup, *content, false, {.port = "Gehenna"}, diagnostics));

    Demo demo = read_demo(recorded, {}, diagnostics);
    const game::Setup replayed = demo_setup(demo, *content, {}, diagnostics).setup;
    CHECK((replayed.mapinfo && replayed.map == "START" && index_of(replayed.skill) == 5));

    demo.footer.reset();
    CHECK_THROWS_WITH(demo_setup(demo, *content, {}, diagnostics), doctest::Contains("skill 6, not 1 to 5"));
    demo.header.skill = Skill::Hard;
    const game::Setup foreign = demo_setup(demo, *content, {}, diagnostics).setup;
    CHECK((!foreign.mapinfo && foreign.map == "MAP01"));
}

}  // namespace
}  // namespace gehenna::demo
