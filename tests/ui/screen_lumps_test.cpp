#include <set>

#include "posed_game.hpp"
#include "support/json_lump.hpp"
#include "ui/display.hpp"

namespace gehenna::test {
namespace {

constexpr gfx::Pixel backdrop = 200, first = 201, second = 202;

/// A game with one JSON lump, which MAP01 names by a key of UMAPINFO.
struct Screen {
    Screen(std::string_view key, const std::string& lump)
        : posed(Iwad::Tiny,
                WadSketch()
                    .text("UMAPINFO", fmt::format(R"(map MAP01 {{ {} = "JSON" nextsecret = "MAP07" }})", key))
                    .text("JSON", lump)
                    .lump("BACK", solid_picture(320, 200, backdrop))
                    .lump("DOT00", solid_picture(4, 4, first))
                    .lump("DOT01", solid_picture(4, 4, second))) {
        CHECK_FALSE(mentions(posed.loaded.diagnostics, "JSON"));
    }

    gfx::Canvas next_tic() {
        ++posed.scene.tic;
        for (const SoundId sound : display.tick(posed.view)) sounds.push_back(sound);
        gfx::Canvas canvas(320, 200);
        display.draw(canvas, posed.view, {});
        return canvas;
    }

    PosedGame posed;
    ui::Display display{posed.art};
    ui::Sounds sounds;
};

struct Interlevel : Screen {
    explicit Interlevel(std::string_view animation)
        : Screen("exitanim", json_lump("interlevel", fmt::format(R"({{"backgroundimage": "BACK", "layers": [
              {{"anims": [{{"x": 100, "y": 100, {}}}]}}]}})",
                                                                 animation))) {
        posed.scene.phase = scene::Phase::Tally;
        posed.scene.tally = {.finished = "MAP01", .next = "MAP07"};
        posed.scene.visited = {"MAP03", "MAP01"};
        posed.scene.interlevel = "JSON";
    }

    gfx::Pixel next_colour() { return next_tic().at(100, 99); }
};

TEST_CASE("an interlevel's frames follow one another, until one stays") {
    Interlevel screen(R"("frames": [{"image": "DOT00", "type": 2, "duration": 0.06}, {"image": "DOT01", "type": 1}])");
    for (const gfx::Pixel colour : {first, first, second, second, second}) CHECK(screen.next_colour() == colour);
    CHECK(screen.next_tic().at(0, 0) == backdrop);
}

TEST_CASE("an interlevel's frame of random length lasts differently each time, within its bounds") {
    Interlevel screen(R"("frames": [{"image": "DOT00", "type": 4, "duration": 0.06, "maxduration": 0.11},
                                    {"image": "DOT01", "type": 2, "duration": 0.01}])");
    std::set<int> lengths;
    for (int loop = 0; loop < 12; ++loop) {
        int tics = 0;
        while (screen.next_colour() == first) ++tics;
        lengths.insert(tics);
    }
    CHECK(lengths == std::set{2, 3, 4});
}

TEST_CASE("an interlevel's conditions are about the level that was left, and then about the next") {
    const auto shown = [](int condition, int param) {
        Interlevel screen(fmt::format(R"("frames": [{{"image": "DOT00", "type": 1}}],
                                         "conditions": [{{"condition": {}, "param": {}}}])",
                                      condition, param));
        std::string when = screen.next_colour() == first ? "tally" : "";
        screen.posed.scene.tally.stage = scene::Tally::Stage::ShowingNext;
        return when + (screen.next_colour() == first ? "entering" : "");
    };
    CHECK(shown(1, 1) == "entering");
    CHECK(shown(2, 1) == "tally");
    CHECK(shown(3, 3) == "tallyentering");
    CHECK(shown(3, 2).empty());
    CHECK(shown(4, 0) == "tally");
    CHECK(shown(5, 0).empty());
    CHECK(shown(6, 0) == "tally");
    CHECK(shown(7, 0) == "entering");
}

TEST_CASE("a finale lump's bunny scroll ends with its own sign and sound") {
    Screen screen("endfinale", json_lump("finale", R"({"type": 1, "background": "BACK", "bunny": {"stitchimage": "BACK",
        "overlay": "DOT%02d", "overlaycount": 2, "overlaysound": 2, "overlayx": 50, "overlayy": 60}})"));
    scene::Finale& finale = screen.posed.scene.finale;
    screen.posed.scene.phase = scene::Phase::Finale;
    finale = {.stage = scene::Finale::Stage::Bunny, .tic = 1183, .backdrop = "BACK", .lump = "JSON"};
    CHECK(screen.next_tic().at(50, 59) == first);
    while (++finale.tic < 1195) screen.next_tic();
    CHECK(screen.next_tic().at(50, 59) == second);
    CHECK(screen.sounds == ui::Sounds{SoundId::Shotgun});
}

TEST_CASE("a finale lump's cast shows the frame for its time") {
    Screen screen("endfinale", json_lump("finale", R"({"type": 2, "background": "BACK", "castrollcall": {"castanims": [
        {"aliveframes": [{"lump": "DOT00", "duration": 1}], "deathframes": [{"lump": "DOT01", "duration": 1}]}]}})"));
    screen.posed.scene.phase = scene::Phase::Finale;
    for (const auto& [tic, colour] : {std::pair{34, first}, {35, second}, {9999, second}}) {
        screen.posed.scene.finale = {
            .stage = scene::Finale::Stage::Cast, .tic = tic, .backdrop = "BACK", .lump = "JSON"};
        CHECK(screen.next_tic().at(160, 169) == colour);
    }
}

TEST_CASE("the tally gives the total time from the second level on, unless that is turned off") {
    PosedGame posed;
    ui::Display display(posed.art);
    posed.scene.phase = scene::Phase::Tally;
    const auto shows_total = [&](const ui::Preferences& preferences) {
        std::array<gfx::Canvas, 2> canvases{gfx::Canvas(320, 200), gfx::Canvas(320, 200)};
        for (int seconds = 100; gfx::Canvas & canvas : canvases) {
            posed.scene.tally = {.finished = "MAP01", .total_seconds = seconds++};
            display.draw(canvas, posed.view, preferences);
        }
        return canvases[0] != canvases[1];
    };
    posed.scene.visited = {"MAP01"};
    CHECK_FALSE(shows_total({}));
    posed.scene.visited = {"MAP02", "MAP01"};
    CHECK(shows_total({}));
    CHECK_FALSE(shows_total({.total_time = false}));
}

}  // namespace
}  // namespace gehenna::test
