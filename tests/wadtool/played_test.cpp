#include <doctest/doctest.h>

#include "demo/replay.hpp"
#include "demo/setup.hpp"
#include "game/state.hpp"
#include "loading/load.hpp"
#include "reach/exploration.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::wadtool {
namespace {

TEST_CASE("the players of Freedoom's demos go nowhere that the exploration does not") {
    Diagnostics diagnostics;
    const auto content = loading::load_content({test::iwad_path(test::Iwad::Freedoom2)}, diagnostics);
    for (const char* name : {"DEMO1", "DEMO2", "DEMO3"}) {
        const demo::Demo demo = loading::load_demo_lump(name, *content, diagnostics);
        game::Game game(content, demo::demo_setup(demo, *content, {}, diagnostics).setup, diagnostics);
        const sim::Level& level = game.state().level;
        const reach::MapAnalysis analysis(*content, map::find_lumps(content->archive, level.map().name), level.rules(),
                                          diagnostics);
        const reach::Survey survey(analysis);
        reach::Exploration explored(survey, level.skill().spawn_filter);
        REQUIRE(explored.start());
        explored.run(reach::Effort::Tricks);

        int tics = 0, outside = 0;
        for (; demo::step(game, demo, diagnostics) && game.phase() == scene::Phase::Level; ++tics) {
            const Vec2 rounded = level.actors[level.players()[0].body].position + Vec2{1_units / 2, 1_units / 2};
            outside += explored.player().has(survey.plan.area_at(rounded)) ? 0 : 1;
        }
        CHECK(tics > 0);
        CHECK(outside == 0);
    }
}

}  // namespace
}  // namespace gehenna::wadtool
