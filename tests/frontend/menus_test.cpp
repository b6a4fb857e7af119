#include <doctest/doctest.h>

#include "frontend/files/best_results.hpp"
#include "frontend/screens/start_screen.hpp"
#include "headless_game.hpp"
#include "support/variable.hpp"
#include "system/files.hpp"

namespace gehenna::frontend {
namespace {

struct RecordedGame : HeadlessGame {
    BestResults results() const { return read_best_results(path("saves/results.json")); }
    /// The exit is right in front of the player.
    void finish_level() {
        run(3);
        tap({"E"});
        REQUIRE(game().phase() == scene::Phase::Tally);
    }

    const LevelKey first_level{"test.wad", "MAP01"};
};

TEST_CASE_FIXTURE(HeadlessGame, "a custom game's rules hold through a warp, and not for the next plain game") {
    start({"-respawn"});
    tap({"Escape", "Enter", "End", "Enter", "Enter", "Down", "Enter", "Down", "Down", "Enter", "Down", "Enter", "Down",
         "Enter", "End", "Enter"});
    REQUIRE(live());
    CHECK(scene().map == Name("MAP02"));
    type("idclev01");
    CHECK(scene().map == Name("MAP01"));
    CHECK((game().setup().pistol_start && game().setup().fast && !game().setup().respawn));
    tap({"Escape", "Enter", "Enter"});
    CHECK((!game().setup().pistol_start && !game().setup().fast && game().setup().respawn));
}

TEST_CASE_FIXTURE(HeadlessGame, "a save on another page is loaded from the menu, and by its number") {
    start({"-warp", "2"});
    run(5);
    tap({"F2", "Right", "Down", "Enter", "Enter"});
    CHECK(std::filesystem::exists(path("saves/slot-21.sav")));
    CHECK_FALSE(std::filesystem::exists(path("saves/slot-previous-auto.sav")));
    // The autosave may have been made within one tick of the file system's clock.
    std::filesystem::remove(path("saves/slot-auto.sav"));
    start();
    tap({"F3", "Enter"});
    CHECK(live());
    start({"-loadgame", "21"});
    CHECK(scene().map == Name("MAP02"));
}

TEST_CASE_FIXTURE(RecordedGame, "the best result of each skill is kept") {
    for (const int wait : {30, 0, 60}) {
        start({"-warp", "1", "-skill", "4"});
        run(wait);
        finish_level();
    }
    start({"-warp", "1", "-skill", "2"});
    finish_level();
    const std::vector<ui::BestResult> best = results()[first_level];
    REQUIRE(best.size() == 2);
    CHECK(best[1].skill == Skill::Hard);
    CHECK(best[1].tics < 10);
    CHECK(best[1].max_tics == best[1].tics);
}

TEST_CASE_FIXTURE(RecordedGame, "a level finished with no monsters or after a cheat does not count, even from a save") {
    start({"-warp", "1", "-nomonsters"});
    finish_level();
    start({"-warp", "1"});
    type("idfa");
    tap({"F6"});
    finish_level();
    tap({"F9"});
    finish_level();
    CHECK(results().empty());
}

TEST_CASE_FIXTURE(RecordedGame, "results that cannot be read are named, and left as they are") {
    for (const std::string_view text : {R"({"version": 2})", R"({"version": 1, "results": [{"map": 3}]})", "{"}) {
        diagnostics = {};
        scratch.write("saves/results.json", text);
        start({"-warp", "1"});
        finish_level();
        CHECK(problems() == test::Mentions{"results.json: it is "});
        CHECK(system::read_text_file(path("saves/results.json"), mebibyte) == text);
    }
}

TEST_CASE_FIXTURE(RecordedGame, "results of version 1 are read whole, and each figure improves by itself") {
    BestResults known = read_best_results(GEHENNA_FIXTURES "/results/version-1.json");
    CHECK(known[first_level] == std::vector<ui::BestResult>{{Skill::Hard, {100, 50, 100}, 700, 2100}});
    add_result(known, first_level, {Skill::Hard, {10, 80, 0}, 500});
    write_best_results(path("saves/results.json"), known);
    CHECK(results()[first_level] == std::vector<ui::BestResult>{{Skill::Hard, {100, 80, 100}, 500, 2100}});
}

TEST_CASE_FIXTURE(HeadlessGame, "a secret is on the automap's list once it is found") {
    test::MapSketch sketch;
    sketch.room({0, 0}, {128, 128});
    const SectorId secret = sketch.room({128, 0}, {1024, 128}, {.special = 9});
    sketch.player({64, 64});
    save_wad(test::WadSketch().map(sketch));
    start({"-warp", "1"});
    CHECK(scene().world.found_secrets.empty());
    hold("W", 20);
    CHECK(scene().world.found_secrets == std::vector{secret});
}

TEST_CASE("a history of version 1 is read whole") {
    Diagnostics diagnostics;
    const History history(GEHENNA_FIXTURES "/history/version-1.json", diagnostics);
    CHECK(history.games() ==
          std::vector<History::Played>{{"/wads/doom2.wad", {"/wads/mm.wad", "/wads/mmmus.wad"}, {"/wads/mm.deh"}}});
    CHECK(history.window() == sdl::WindowSize{1280, 720, true});
}

TEST_CASE("the history has each game once, the latest first, with what another copy of the game noted") {
    const test::Scratch scratch;
    Diagnostics diagnostics;
    History one(scratch.path() / "h.json", diagnostics), other(scratch.path() / "h.json", diagnostics);
    one.note({.iwad = "/a"});
    other.note({.iwad = "/b"});
    one.note({.iwad = "/a"});
    CHECK(one.games() == std::vector<History::Played>{{"/a"}, {"/b"}});
    for (int game = 0; game < 20; ++game) one.note({.iwad = std::to_string(game)});
    CHECK(one.games().size() == History::most_games);
}

struct StartingPlayer {
    void open() {
        const auto load_game = [this](const loading::FileNames& names) {
            Loaded loaded = load(loading::find_files(names), diagnostics);
            picked = loaded.files;
            return loaded;
        };
        screen.emplace(GameChoices::find({}, history), loading::FileNames{}, history, video,
                       StartScreen::Starter{load_game});
        while (screen->state().busy) screen->advance({}, {});
    }
    void press(controls::Control control) {
        screen->start_frame({320, 200});
        screen->handle(controls::event::Pressed{control});
    }

    test::Scratch scratch;
    test::Variable folder{"DOOMWADDIR", test::iwad_path(test::Iwad::Freedoom2).parent_path()};
    std::filesystem::path pwad = scratch.write("hall.wad", test::WadSketch().map(hall()).bytes());
    Diagnostics diagnostics;
    History history{scratch.path() / "history.json", diagnostics};
    settings::Video video;
    std::optional<StartScreen> screen;
    loading::Files picked;
};

TEST_CASE_FIXTURE(StartingPlayer, "the start screen") {
    const std::filesystem::path iwad = test::iwad_path(test::Iwad::FreeDm);
    history.note({.iwad = iwad, .files = {pwad}});
    SUBCASE("opens on what was played last, of what is still there") {
        history.note({.iwad = iwad, .files = {scratch.path() / "gone.wad"}});
        open();
        press(controls::Control::Enter);
        CHECK(screen->state().finished);
        CHECK(picked.iwad == iwad);
        CHECK(picked.files == std::vector{pwad});
    }
    SUBCASE("asks which game a dropped WAD is for") {
        open();
        screen->handle(
            controls::event::Dropped{{scratch.write("new.wad", test::WadSketch().map(hall()).bytes()).string()}});
        CHECK_FALSE(screen->state().finished);
        press(controls::Control::Enter);
        CHECK(picked.iwad == iwad);
        CHECK(picked.files == std::vector{scratch.path() / "new.wad"});
    }
    SUBCASE("takes Alt+Enter for full screen, and not for Enter") {
        open();
        screen->handle(controls::event::Pressed{.control = controls::Control::Enter, .with_alt = true});
        CHECK(video.full_screen);
        CHECK_FALSE(screen->state().finished);
    }
    SUBCASE("stays open if the game cannot be loaded") {
        scratch.write("hall.wad", "PWAD");
        open();
        press(controls::Control::Enter);
        CHECK_FALSE(screen->state().finished);
        press(controls::Control::Escape);
        CHECK(screen->leave() == nullptr);
    }
}

}  // namespace
}  // namespace gehenna::frontend
