#include <doctest/doctest.h>

#include "frontend/loop/canvas_size.hpp"
#include "headless_game.hpp"
#include "support/control_names.hpp"
#include "support/mentions.hpp"
#include "system/files.hpp"

namespace gehenna::frontend {
namespace {

namespace event = controls::event;

TEST_CASE_FIXTURE(HeadlessGame, "the title gives way to a demo, and a gamepad alone starts, saves and loads a game") {
    start();
    CHECK(session() == nullptr);
    run(12_seconds);
    CHECK(session() != nullptr);
    CHECK_FALSE(live());

    tap({"Pad A", "Pad A", "Pad Down", "Pad A"});
    REQUIRE(live());
    CHECK(game().setup().skill == Skill::Hard);
    tap({"Pad Start", "Pad Down", "Pad Down", "Pad Down", "Pad A", "Pad A", "Pad A"});
    CHECK(std::filesystem::exists(path("saves/slot-0.sav")));

    const Vec2 saved_at = player().camera.position;
    sticks.move.y = -1;
    run(20);
    sticks = {};
    CHECK(player().camera.position != saved_at);
    tap({"Pad Start", "Pad Down", "Pad Down", "Pad A", "Pad A"});
    CHECK(player().camera.position == saved_at);
}

TEST_CASE_FIXTURE(HeadlessGame,
                  "the menu and another window's focus each stop the game, free the mouse and let it idle") {
    start({"-warp", "1"});
    run(5);
    CHECK(screen->state().captures_mouse);
    CHECK(screen->state().busy);
    const auto check_stopped = [&] {
        const int tic = game().tic();
        run(10);
        CHECK(game().tic() == tic);
        CHECK_FALSE(screen->state().captures_mouse);
        CHECK_FALSE(screen->state().busy);
    };
    tap({"Escape"});
    check_stopped();
    tap({"Escape"});

    screen->handle(event::Pressed{controls::Control::Down});
    screen->handle(event::Focus{false});
    check_stopped();
    const Vec2 position = player().camera.position;
    screen->handle(event::Focus{true});
    run(10);
    CHECK(screen->state().busy);
    CHECK(player().camera.position == position);
}

TEST_CASE_FIXTURE(HeadlessGame, "the view turns with the mouse at once, and the tic that follows does not move it") {
    settings.style.ui.screen_size = ui::Preferences::largest_screen;
    start({"-warp", "1"});
    run(1_seconds);
    const gfx::Canvas before = canvas();
    screen->handle(event::MouseMoved{.right = 2000});
    draw();
    const gfx::Canvas turned = canvas();
    CHECK(turned != before);
    for (int tic = 0; tic < 2; ++tic) {
        run(1);
        CHECK(canvas() == turned);
    }
}

TEST_CASE_FIXTURE(HeadlessGame, "play waits for the melt") {
    settings.game.melt = true;
    start({"-warp", "1"});
    run(5);
    tap({"E"});
    REQUIRE(scene().phase == scene::Phase::Tally);
    const int tic = game().tic();
    run(20);
    CHECK(game().tic() == tic);
    run(30);
    CHECK(game().tic() > tic);
}

TEST_CASE_FIXTURE(HeadlessGame, "each level begins with an autosave, and a quick save goes on from its tic") {
    start({"-warp", "1"});
    run(5);
    CHECK(read_header(path("saves/slot-auto.sav")).map == "MAP01");
    while (scene().map != "MAP02") tap({"E"});
    CHECK(read_header(path("saves/slot-auto.sav")).map == "MAP02");

    const int tic = game().tic();
    tap({"F6"});
    hold("S", 20);
    hold("F9", 0);
    CHECK(game().tic() == tic);
    start({"-loadgame", "quick"});
    CHECK(game().tic() == tic);
}

TEST_CASE_FIXTURE(HeadlessGame, "a save that fails, or is damaged, says so and leaves the game running") {
    scratch.write("saves/slot-quick.sav/in the way", "");
    start({"-warp", "1"});
    tap({"F6"});
    CHECK(screen->state().in_menu);
    CHECK(problems() == test::Mentions{"slot-quick.sav"});
    tap({"Escape"});

    std::filesystem::remove_all(path("saves/slot-quick.sav"));
    scratch.write("saves/slot-quick.sav", "rubbish");
    const int tic = game().tic();
    tap({"F9"});
    CHECK(screen->state().in_menu);
    tap({"Escape"});
    CHECK(game().tic() > tic);
}

TEST_CASE_FIXTURE(HeadlessGame, "a level that cannot be played returns to the menu with its message") {
    test::WadSketch wad = test::WadSketch().map(hall());
    wad.lump("MAP02").text("TEXTMAP", "namespace = ").lump("ENDMAP");
    save_wad(wad);
    start({"-warp", "1", "-complevel", "2"});
    for (int press = 0; press < 100 && live(); ++press) tap({"E"});
    CHECK_FALSE(live());
    CHECK(screen->state().in_menu);
    CHECK(problems() == test::Mentions{"MAP02"});
}

TEST_CASE_FIXTURE(HeadlessGame, "cheats go by the letters on the keys, and their digits choose no weapon") {
    start({"-warp", "1"});
    for (const char letter : std::string("iddqd")) screen->handle(event::Pressed{controls::Control{135}, letter});
    CHECK(player().god);
    type("idclev02");
    CHECK(scene().map == "MAP02");
    type("idmus01");
    run(1_seconds);
    CHECK(player().weapon == Weapon::Pistol);
}

TEST_CASE_FIXTURE(HeadlessGame, "a recording refuses cheats, the console's commands and loading") {
    start({"-warp", "1", "-record", path("run")});
    tap({"F6"});
    type("iddqd");
    command("noclip");
    command("map MAP02");
    tap({"F9", "F5"});
    CHECK_FALSE(player().god);
    CHECK_FALSE(player().no_clip);
    CHECK(scene().map == "MAP01");
    CHECK(session()->recorder() != nullptr);
}

TEST_CASE_FIXTURE(HeadlessGame, "the rewind key goes further back the longer it is held") {
    start({"-warp", "1"});
    run(10_seconds);
    hold("Backspace", 1);
    CHECK(game().tic() == 9_seconds);
    hold("Backspace", 1_seconds);
    CHECK(game().tic() == 4_seconds);
}

TEST_CASE_FIXTURE(HeadlessGame, "the reload key asks before it restarts an ordinary game") {
    start({"-warp", "1"});
    run(3_seconds);
    tap({"F5"});
    CHECK(screen->state().in_menu);
    tap({"N"});
    CHECK(game().tic() > 3_seconds);
    tap({"F5", "Y"});
    CHECK(game().tic() < 1_seconds);
}

TEST_CASE_FIXTURE(HeadlessGame,
                  "the rewind key undoes whatever replaced a game, even twice over, and that game rewinds on") {
    start({"-warp", "1"});
    tap({"F6"});
    hold("S", 10_seconds);
    const int tic = game().tic();
    const Vec2 position = player().camera.position;
    const auto check_undone = [&](const auto& replace) {
        replace();
        replace();
        run(2);
        hold("Backspace", 0);
        REQUIRE(live());
        CHECK(game().tic() == tic);
        CHECK(player().camera.position == position);
        hold("Backspace", 1);
        CHECK(game().tic() == 9_seconds);
    };
    SUBCASE("a reload") {
        check_undone([&] {
            hold("F5", 0);
            hold("Y", 0);
        });
    }
    SUBCASE("a quick load") {
        check_undone([&] { hold("F9", 0); });
    }
    SUBCASE("a warp") {
        check_undone([&] { type("idclev02"); });
    }
    SUBCASE("a dropped file") {
        check_undone([&] { screen->handle(event::Dropped{{path("test.wad")}}); });
    }
}

TEST_CASE_FIXTURE(HeadlessGame, "a quick save and an autosave each keep the one before") {
    start({"-warp", "1"});
    tap({"F6"});
    type("idclev02");
    run(2);
    tap({"F6"});
    for (const std::string slot : {"previous-quick", "previous-auto"}) {
        start({"-loadgame", slot});
        CHECK(scene().map == "MAP01");
    }
}

TEST_CASE_FIXTURE(HeadlessGame, "a save's thumbnail shows no messages, automap or pause sign") {
    start({"-warp", "1"});
    run(1_seconds);
    tap({"Pause", "F6"});
    const scene::Thumbnail plain = read_header(path("saves/slot-quick.sav")).label.thumbnail;
    tap({"Tab", "F11", "F6"});
    CHECK(read_header(path("saves/slot-quick.sav")).label.thumbnail.pixels == plain.pixels);
}

TEST_CASE_FIXTURE(HeadlessGame, "a menu that stays open is no part of the screen that melts behind it") {
    settings.game.melt = true;
    start();
    tap({"Escape"});
    run(10_seconds);
    while (!screen->state().busy) screen->advance(Seconds(1.0 / tics_per_second), {});
    draw();
    hold("Escape", 0);
    draw();
    const gfx::Canvas melting = canvas();
    start();
    draw();
    CHECK(melting == canvas());
}

TEST_CASE_FIXTURE(HeadlessGame, "the menu's Quit shows ENDOOM, and the console's does not wait") {
    start({"-warp", "1"});
    tap({"F10", "Y"});
    REQUIRE(screen->state().finished);
    CHECK(screen->leave() != nullptr);
    start({"-warp", "1"});
    command("quit");
    REQUIRE(screen->state().finished);
    CHECK(screen->leave() == nullptr);
}

TEST_CASE_FIXTURE(HeadlessGame, "text input is on only in the console, which takes text that comes with no key") {
    start({"-warp", "1"});
    CHECK_FALSE(screen->state().takes_text);
    tap({"Grave"});
    CHECK(screen->state().takes_text);
    screen->handle(event::Typed{"god"});
    tap({"Enter", "Grave"});
    CHECK(player().god);
    CHECK_FALSE(screen->state().takes_text);
}

TEST_CASE_FIXTURE(HeadlessGame, "a frame says when its status bar is as it was") {
    start({"-warp", "1"});
    run(3_seconds);
    draw();
    CHECK(kept_rows == 32);
    tap({"Escape"});
    CHECK(kept_rows == 0);
}

TEST_CASE_FIXTURE(HeadlessGame, "the status bar that is kept from frame to frame is whole after a menu or an overlay") {
    start({"-warp", "1"});
    type("idkfa");
    tap({"Escape", "Escape", "Delete", "Delete", "Pause"});
    run(5_seconds);
    const gfx::Canvas kept = canvas();
    screen->start_frame({640, 480});
    screen->finish_frame();
    draw();
    CHECK(canvas() == kept);
}

TEST_CASE_FIXTURE(HeadlessGame, "an unsupported feature is shown once, and then goes away") {
    settings.style.ui.screen_size = ui::Preferences::largest_screen;
    start({"-warp", "1"});
    tap({"Pause"});
    const gfx::Canvas plain = canvas();
    diagnostics.unsupported({.map = "MAP01"}, "it has slopes");
    run(1);
    CHECK(canvas() != plain);
    run(9_seconds);
    CHECK(canvas() == plain);
}

TEST_CASE_FIXTURE(HeadlessGame, "the jump key and looking up and down do nothing unless the options allow them") {
    for (const bool allowed : {false, true}) {
        settings.game.jumping = settings.game.vertical_aim = allowed;
        start({"-warp", "1"});
        run(5);
        const Fixed standing = player().camera.z;
        screen->handle(event::MouseMoved{.up = 100'000});
        hold("Q", 5);
        CHECK((player().camera.z > standing) == allowed);
        CHECK(std::remainder(player().camera.pitch.to_degrees(), 360) ==
              doctest::Approx(allowed ? -60 : 0).epsilon(0.001));
        tap({"End"});
        CHECK(player().camera.pitch == Angle{});
    }
}

TEST_CASE_FIXTURE(HeadlessGame, "the view looks up with the mouse at once, and the tic that follows does not move it") {
    SUBCASE("with vertical aim") {
        settings.game.vertical_aim = true;
    }
    SUBCASE("with free look alone") {
        settings.input.free_look = true;
    }
    settings.style.ui.screen_size = ui::Preferences::largest_screen;
    start({"-warp", "1"});
    run(1_seconds);
    const gfx::Canvas level = canvas();
    screen->handle(event::MouseMoved{.up = 500});
    draw();
    const gfx::Canvas raised = canvas();
    CHECK(raised != level);
    for (int tic = 0; tic < 2; ++tic) {
        run(1);
        CHECK(canvas() == raised);
    }
}

TEST_CASE_FIXTURE(HeadlessGame, "jumping and vertical aim apply at once, but not to a classic recording") {
    for (const bool recording : {false, true}) {
        settings = {};
        recording ? start({"-warp", "1", "-record", path("run")}) : start({"-warp", "1"});
        run(5);
        const Fixed standing = player().camera.z;
        settings.game.jumping = settings.game.vertical_aim = true;
        hold("Page Up", 5);
        hold("Q", 5);
        CHECK((player().camera.z == standing) == recording);
        CHECK((player().camera.pitch == Angle{}) == recording);
    }
}

TEST_CASE_FIXTURE(HeadlessGame, "free look and the inspector tilt the view, and leave a recording as it would be") {
    const auto record = [&](const char* name, const char* key) {
        start({"-warp", "1", "-record", path(name)});
        run(1_seconds);
        tap({key});
        const gfx::Canvas level = canvas();
        hold("Page Down", 5);
        const bool tilted = canvas().at(319, 100) != level.at(319, 100);
        screen->leave();
        return std::pair(tilted, system::read_file(path(name) + ".lmp", mebibyte));
    };
    const Bytes plain = record("plain", "End").second;
    CHECK(record("inspected", "Insert") == std::pair(true, plain));
    settings.input.free_look = true;
    CHECK(record("looking", "End") == std::pair(true, plain));
}

TEST_CASE_FIXTURE(HeadlessGame,
                  "with jumping on, a recording is extended, says so, and holds jumps, looks and god mode") {
    settings.game.jumping = settings.game.vertical_aim = true;
    start({"-warp", "1", "-record", path("run")});
    CHECK(problems() == test::Mentions{"extended format"});
    type("iddqd");
    hold("Page Down", 5);
    hold("Q", 5);
    const scene::Camera camera = player().camera;
    screen->leave();

    settings = {};
    start({"-playdemo", path("run.lmp"), "-skipsec", "100"});
    CHECK(player().god);
    CHECK(player().camera.z == camera.z);
    CHECK(player().camera.pitch == camera.pitch);
    CHECK(camera.pitch != Angle{});
}

TEST_CASE_FIXTURE(HeadlessGame,
                  "a WAD rewritten under the game costs no progress: it is named, and the game goes back") {
    start({"-warp", "1", "-complevel", "2"});
    run(3_seconds);
    save_wad(test::WadSketch().lump("PADDING", Bytes(100)).map(hall()).map(hall("MAP02")));
    for (int press = 0; press < 100 && live(); ++press) tap({"E"});
    CHECK(problems() == test::Mentions{"test.wad: has changed"});
    tap({"Escape", "Escape", "Backspace"});
    REQUIRE(live());
    CHECK(game().tic() > 2_seconds);
}

TEST_CASE_FIXTURE(HeadlessGame, "a key is bound from the menu, and works at once") {
    start({"-warp", "1"});
    tap({"F4", "K", "Enter", "Down", "Enter", "K", "Escape", "Escape"});
    CHECK(test::names_of(settings.bindings[controls::Action::Backward]) == "S, Down, K");
    hold("K", 10);
    CHECK(player().camera.position.x > 40_units);
}

TEST_CASE("a pointer moves a menu's cursor only once it has really moved since the last key") {
    MenuInput input;
    for (int round = 0; round < 2; ++round) {
        CHECK_FALSE(input.translate(event::MouseMoved{.x = 100, .y = 100}, false));
        CHECK_FALSE(input.translate(event::MouseMoved{.x = 101, .y = 100}, false));
        CHECK(input.translate(event::MouseMoved{.x = 101, .y = 110}, false));
        input.translate(event::Pressed{controls::Control::Down}, false);
    }
}

TEST_CASE_FIXTURE(HeadlessGame, "screenshots are numbered") {
    start();
    run(1);
    tap({"F12", "F12"});
    CHECK(std::filesystem::exists(path("shots/doom-0002.png")));
}

TEST_CASE_FIXTURE(HeadlessGame, "a dropped WAD is loaded over the rest, and a bad one changes nothing") {
    start({"-warp", "1"});
    screen->handle(event::Dropped{{scratch.write("bad.wad", "PWAD\xFF\xFF\xFF\x7F").string()}});
    CHECK(screen->state().in_menu);
    CHECK(live());
    screen->handle(event::Dropped{{scratch.write("more.wad", test::WadSketch().map(hall("MAP33")).bytes()).string()}});
    command("map MAP33");
    REQUIRE(live());
    CHECK(scene().map == "MAP33");
}

TEST_CASE("the picture follows the window's shape, from 4:3 up") {
    using options::Size;
    CHECK(canvas_size({1920, 1080}, {}) == Size{1920, 1080});
    CHECK(canvas_size({1920, 1080}, {.render_scale = 50}) == Size{960, 540});
    CHECK(canvas_size({1920, 1080}, {.resolution = 720}, 50) == Size{640, 360});
    CHECK(canvas_size({1920, 1080}, {.widescreen = false}) == Size{1440, 1080});
    CHECK(canvas_size({1920, 1080}, {.resolution = 200}) == Size{320, 200});
    CHECK(canvas_size({1920, 1080}, {.resolution = 200, .widescreen_at_200p = true}) == Size{426, 200});
    CHECK(canvas_size({1024, 768}, {.resolution = 200, .widescreen_at_200p = true}) == Size{320, 200});
    CHECK(canvas_size({800, 1200}, {}) == Size{800, 600});
    CHECK(canvas_size({0, 0}, {}) == Size{320, 240});
}

}  // namespace
}  // namespace gehenna::frontend
