#include <doctest/doctest.h>

#include <csignal>

#include "core/text.hpp"
#include "frontend/files/save_folder.hpp"
#include "game/state.hpp"
#include "process.hpp"
#include "support/mentions.hpp"
#include "support/scratch.hpp"
#include "support/wad_sketch.hpp"
#include "system/files.hpp"

namespace gehenna::test {
namespace {

/// A home folder with a map in it.
struct Home {
    Home() {
        MapSketch sketch;
        sketch.room({0, 0}, {30000, 512});
        sketch.player({64, 256});
        home.write("hall.wad", WadSketch().map(sketch).bytes());
    }

    Process start(std::vector<std::string> words) const {
        words.insert(words.begin(), {GEHENNA_PROGRAM, "-iwad", iwad_path(Iwad::Freedoom2).string()});
        return {words, home.path(), display};
    }
    bool has(const std::filesystem::path& name) const { return std::filesystem::exists(home.path() / name); }
    Bytes read(const std::filesystem::path& name) const { return system::read_file(home.path() / name, 64 * mebibyte); }

    Scratch home;
    std::string display;
    Diagnostics diagnostics;
};

/// With an X server of its own.
struct Desktop : Home {
    Desktop() {
        wait_until("Xvfb is ready", [&] { return parse_int(last_line()).has_value(); });
        display = ":" + last_line();
    }

    std::string last_line() const {
        const std::string said(trim(server.output()));
        return said.substr(said.rfind('\n') + 1);
    }
    int xdotool(std::vector<std::string> words) const {
        words.insert(words.begin(), "xdotool");
        return Process(words, home.path(), display).wait();
    }
    /// The window gets its name when the game is ready for keys.
    void await_window(const std::string& name = "hall.wad - Gehenna") const {
        wait_until("the window opens", [&] {
            return xdotool({"search", "--onlyvisible", "--name", name, "windowfocus", "--sync"}) == 0;
        });
    }
    void press(std::vector<std::string> keys) const {
        keys.insert(keys.begin(), "key");
        REQUIRE(xdotool(keys) == 0);
    }

    save::LoadedSave saved_in(int slot) {
        const auto content =
            loading::load_content({iwad_path(Iwad::Freedoom2), {home.path() / "hall.wad"}}, diagnostics);
        return frontend::read_game(slot_file(slot), content, diagnostics);
    }
    sim::Actor body_in(int slot) {
        const save::LoadedSave saved = saved_in(slot);
        const sim::Level& level = saved.game.state().level;
        return level.actors[level.players()[0].body];
    }
    std::filesystem::path slot_file(int slot) const {
        return frontend::slot_path(home.path() / ".local/share/gehenna/saves/freedoom2/hall", slot);
    }
    /// The player, now.
    sim::Actor look() {
        std::filesystem::remove(slot_file(frontend::quick_slot));
        press({"F6"});
        wait_until("the quick save is there", [&] { return has(slot_file(frontend::quick_slot)); });
        return body_in(frontend::quick_slot);
    }
    void walk_beyond(Fixed x) {
        xdotool({"keydown", "w"});
        wait_until("the player has walked", [&] { return look().position.x > x; });
        xdotool({"keyup", "w"});
        wait_until("the player has stopped", [&] { return !look().velocity; });
    }

    Process server{{"Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"},
                   home.path()};
};

TEST_CASE_FIXTURE(Desktop, "a player starts a game, saves, quits, loads and plays on") {
    Process first = start({"hall.wad"});
    await_window();
    press({"Escape", "Return", "Return"});
    wait_until("the level's autosave is there", [&] { return has(slot_file(frontend::auto_slot)); });
    walk_beyond(200_units);
    press({"F11", "F2", "Home", "Return", "x", "Return"});
    wait_until("the save is there", [&] { return has(slot_file(0)); });
    press({"F10", "y"});
    wait_until("a key has dismissed ENDOOM", [&] { return xdotool({"key", "space"}) == 0 && first.status(); });
    CHECK(first.wait() == 0);
    CHECK(first.output() == Mentions{"Playing as"});
    CHECK(std::string(as_text(read(".config/gehenna/settings.toml"))) == Mentions{"gamma = 1"});
    CHECK(frontend::read_header(slot_file(0)).label.description.ends_with("x"));
    const Vec2 saved_at = body_in(0).position;

    Process second = start({"hall.wad"});
    await_window();
    press({"F3", "Return"});
    CHECK(look().position == saved_at);
    walk_beyond(saved_at.x + 100_units);
    wait_until("the mouse turns the player", [&] {
        xdotool({"mousemove_relative", "30", "0"});
        return look().angle != Angle{};
    });
    second.signal(SIGTERM);
    CHECK(second.wait() == 0);
}

TEST_CASE_FIXTURE(Desktop, "the start screen goes back to the last WAD, in a window of the last size") {
    Process first = start({"hall.wad", "-nosound"});
    await_window();
    REQUIRE(xdotool({"getwindowfocus", "windowsize", "--sync", "500", "400"}) == 0);
    // A custom game with fast monsters, saved on the second page.
    press({"Escape", "Return", "End", "Return", "Down", "Down", "Down", "Return", "End", "Return"});
    wait_until("the level's autosave is there", [&] { return has(slot_file(frontend::auto_slot)); });
    press({"F2", "Right", "Return", "Return"});
    wait_until("the save is there", [&] { return has(slot_file(20)); });
    first.signal(SIGTERM);
    CHECK(first.wait() == 0);

    const std::string games = "DOOMWADDIR=" + iwad_path(Iwad::Freedoom2).parent_path().string();
    Process second({"env", games, GEHENNA_PROGRAM, "-nosound"}, home.path(), display);
    await_window("^Gehenna$");
    Process geometry({"xdotool", "getwindowfocus", "getwindowgeometry"}, home.path(), display);
    REQUIRE(geometry.wait() == 0);
    CHECK(geometry.output() == Mentions{"500x400"});
    wait_until("Enter has started the game", [&] {
        press({"Return"});
        return xdotool({"search", "--name", "hall.wad - Gehenna"}) == 0;
    });
    second.signal(SIGTERM);
    CHECK(second.wait() == 0);
    CHECK(saved_in(20).game.setup().fast);
}

TEST_CASE_FIXTURE(Desktop, "a recording survives Ctrl-C whole, and a crash up to its last second") {
    for (const int signal : {SIGINT, SIGKILL}) {
        const std::string name = std::to_string(signal) + ".lmp";
        const auto recorded = [&] { return has(name) ? demo::read_demo(read(name), {}, diagnostics).tics.size() : 0; };
        Process game = start({"hall.wad", "-record", name, "-trace", "live.txt", "-nosound"});
        await_window();
        walk_beyond(100_units);
        wait_until("a second is recorded", [&] { return recorded() > 0; });
        game.signal(signal);
        CHECK(game.wait() == (signal == SIGINT ? 0 : -SIGKILL));
        CHECK(start({"hall.wad", "-timedemo", name, "-nodraw", "-trace", "again.txt"}).wait() == 0);
        if (signal == SIGINT) CHECK(read("again.txt") == read("live.txt"));
    }
}

TEST_CASE_FIXTURE(Desktop, "a player gets their autoloads, restarts the level, and undoes that") {
    home.write(".local/share/gehenna/autoload/hall/tough.deh", "Misc 0\nInitial Health = 150\n");
    home.write(".config/gehenna/settings.toml", "[game]\ndoom_executable = 'absent.exe'\n");
    const auto saved_tics = [&] {
        std::filesystem::remove(slot_file(frontend::quick_slot));
        press({"F6"});
        wait_until("the quick save is there", [&] { return has(slot_file(frontend::quick_slot)); });
        return frontend::read_header(slot_file(frontend::quick_slot)).level_tics;
    };
    Process game = start({"hall.wad", "-warp", "-nosound", "-geometry", "320x200"});
    await_window();
    wait_until("two seconds have passed", [&] { return saved_tics() > 2_seconds; });
    press({"Pause"});
    const int before = saved_tics();
    press({"Home", "Pause"});
    CHECK(saved_tics() < before);
    press({"BackSpace"});
    CHECK(saved_tics() >= before);
    CHECK(frontend::read_header(slot_file(frontend::quick_slot)).files.back().name == "tough.deh");
    CHECK(game.output() == Mentions{"tough.deh: autoloaded"});
    CHECK(game.output() == Mentions{"absent.exe"});
}

TEST_CASE_FIXTURE(Home, "a check of a demo loads nothing that was not named") {
    home.write(".local/share/gehenna/autoload/all/art.wad", WadSketch().lump("TITLEPIC").bytes());
    Process run = start({"-timedemo", "demo1", "-nodraw"});
    CHECK(run.wait() == 0);
    CHECK(run.output().find("art.wad") == std::string::npos);
}

TEST_CASE_FIXTURE(Home, "a lost audio device is reported and opened again, and the game plays on") {
    // SDL's disk driver loses its device when a write fails.
    Process game({"env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=/dev/full",
                  GEHENNA_PROGRAM, "-iwad", iwad_path(Iwad::Freedoom2).string(), "-nomusic", "-geometry", "320x200"},
                 home.path());
    wait_until("the device is opened after the loss", [&] {
        const std::string said = game.output();
        return said.find("Writing to file", said.find("audio device was lost")) != std::string::npos;
    });
    game.signal(SIGTERM);
    CHECK(game.wait() == 0);
}

TEST_CASE_FIXTURE(Home, "a batch run needs no display, writes what was asked for, and touches no settings") {
    Process run = start({"-timedemo", "demo1", "-headless", "-skipsec", "-2", "-levelstat", "-trace", "trace.txt"});
    CHECK(run.wait() == 0);
    CHECK(run.output() == Mentions{"Played 70 tics"});
    CHECK(run.output() == Mentions{"99th percentile"});
    CHECK(as_text(read("trace.txt")).starts_with("trace 1\nt 1 "));
    CHECK(has("levelstat.txt"));
    CHECK_FALSE(has(".config"));
}

TEST_CASE_FIXTURE(Home, "a shot is the same whether or not the frames before it were drawn, on any number of threads") {
    CHECK(start({"-timedemo", "demo1", "-headless", "-nosound", "-shots", "200", "-shotdir", "a", "-threads", "1"})
              .wait() == 0);
    CHECK(start({"-fastdemo", "demo1", "-headless", "-nosound", "-shots", "200", "-shotdir", "b", "-threads", "3"})
              .wait() == 0);
    CHECK(read("a/200.png") == read("b/200.png"));
}

TEST_CASE_FIXTURE(Home, "what cannot be done exits with 2, and says why") {
    const auto refusal = [&](const std::vector<std::string>& words) {
        Process run = start(words);
        CHECK(run.wait() == 2);
        return run.output();
    };
    CHECK(refusal({"-timedemo", "nosuch", "-nodraw"}) == Mentions{"nosuch"});
    CHECK(refusal({"-headless"}) == Mentions{"need a demo"});
    CHECK(refusal({"-loadgame", "3"}) == Mentions{"slot-3.sav"});
    CHECK(refusal({"-warp", "1"}) == Mentions{"cannot open a window"});
}

}  // namespace
}  // namespace gehenna::test
