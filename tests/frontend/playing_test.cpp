#include <doctest/doctest.h>

#include "frontend/loop/canvas_size.hpp"
#include "rig.hpp"
#include "support/mentions.hpp"

namespace gehenna::frontend {
namespace {

namespace event = controls::event;

TEST_CASE_FIXTURE(Rig, "the title gives way to a demo, and a gamepad alone starts, saves and loads a game") {
    start();
    CHECK(presentation->session() == nullptr);
    run(12_seconds);
    CHECK(presentation->session() != nullptr);
    CHECK_FALSE(presentation->live());

    tap({"Pad A", "Pad A", "Pad Down", "Pad A"});
    REQUIRE(presentation->live());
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

TEST_CASE_FIXTURE(Rig, "the menu and another window's focus each stop the game, free the mouse and let it idle") {
    start({"-warp", "1"});
    run(5);
    CHECK(shell->wants_mouse());
    CHECK(shell->moving());
    const auto check_stopped = [&] {
        const int tic = game().tic();
        run(10);
        CHECK(game().tic() == tic);
        CHECK_FALSE(shell->wants_mouse());
        CHECK_FALSE(shell->moving());
    };
    tap({"Escape"});
    check_stopped();
    tap({"Escape"});

    shell->handle(event::Pressed{controls::Control::Down});
    shell->handle(event::Focus{false});
    check_stopped();
    const Vec2 position = player().camera.position;
    shell->handle(event::Focus{true});
    run(10);
    CHECK(shell->moving());
    CHECK(player().camera.position == position);
}

TEST_CASE_FIXTURE(Rig, "the view turns with the mouse at once, and the tic that follows does not move it") {
    settings.style.ui.screen_size = ui::Preferences::largest_screen;
    start({"-warp", "1"});
    run(1_seconds);
    const gfx::Canvas before = shell->canvas();
    shell->handle(event::MouseMoved{.right = 2000});
    shell->draw({320, 200});
    const gfx::Canvas turned = shell->canvas();
    CHECK(turned != before);
    for (int tic = 0; tic < 2; ++tic) {
        run(1);
        CHECK(shell->canvas() == turned);
    }
}

TEST_CASE_FIXTURE(Rig, "play waits for the melt") {
    settings.habits.melt = true;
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

TEST_CASE_FIXTURE(Rig, "each level begins with an autosave, and a quick save goes on from its tic") {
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

TEST_CASE_FIXTURE(Rig, "a save that fails, or is damaged, says so and leaves the game running") {
    scratch.write("saves/slot-quick.sav/in the way", "");
    start({"-warp", "1"});
    tap({"F6"});
    CHECK(shell->in_dialog());
    CHECK(problems() == test::Mentions{"slot-quick.sav"});
    tap({"Escape"});

    std::filesystem::remove_all(path("saves/slot-quick.sav"));
    scratch.write("saves/slot-quick.sav", "rubbish");
    const int tic = game().tic();
    tap({"F9"});
    CHECK(shell->in_dialog());
    tap({"Escape"});
    CHECK(game().tic() > tic);
}

TEST_CASE_FIXTURE(Rig, "a level that cannot be played returns to the menu with its message") {
    test::WadSketch wad = test::WadSketch().map(hall());
    wad.lump("MAP02").text("TEXTMAP", "namespace = ").lump("ENDMAP");
    save_wad(wad);
    start({"-warp", "1", "-complevel", "2"});
    for (int press = 0; press < 100 && presentation->live(); ++press) tap({"E"});
    CHECK_FALSE(presentation->live());
    CHECK(shell->in_dialog());
    CHECK(problems() == test::Mentions{"MAP02"});
}

TEST_CASE_FIXTURE(Rig, "cheats go by the letters on the keys, and their digits choose no weapon") {
    start({"-warp", "1"});
    for (const char letter : std::string("iddqd")) shell->handle(event::Pressed{controls::Control{135}, letter});
    CHECK(player().god);
    type("idclev02");
    CHECK(scene().map == "MAP02");
    type("idmus01");
    run(1_seconds);
    CHECK(player().weapon == Weapon::Pistol);
}

TEST_CASE_FIXTURE(Rig, "a recording refuses cheats, the console's commands and loading") {
    start({"-warp", "1", "-record", path("run")});
    tap({"F6"});
    type("iddqd");
    command("noclip");
    command("map MAP02");
    tap({"F9", "Escape", "F5"});
    CHECK_FALSE(player().god);
    CHECK_FALSE(player().no_clip);
    CHECK(scene().map == "MAP01");
    CHECK(presentation->session()->recorder() != nullptr);
}

TEST_CASE_FIXTURE(Rig, "the rewind key goes further back the longer it is held") {
    start({"-warp", "1"});
    run(10_seconds);
    hold("Backspace", 1);
    CHECK(game().tic() == 9_seconds);
    hold("Backspace", 1_seconds);
    CHECK(game().tic() == 4_seconds);
}

TEST_CASE_FIXTURE(Rig, "a key is bound from the menu, and works at once") {
    start({"-warp", "1"});
    tap({"F4", "Down", "Down", "Down", "Down", "Down", "Enter", "Down", "Enter", "K", "Escape", "Escape"});
    CHECK(controls::names_of(settings.bindings[controls::Action::Backward]) == "S, Down, K");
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

TEST_CASE_FIXTURE(Rig, "screenshots are numbered") {
    start();
    run(1);
    tap({"F12", "F12"});
    CHECK(std::filesystem::exists(path("shots/doom-0002.png")));
}

TEST_CASE_FIXTURE(Rig, "a dropped WAD is loaded over the rest, and a bad one changes nothing") {
    start({"-warp", "1"});
    shell->handle(event::Dropped{{scratch.write("bad.wad", "PWAD\xFF\xFF\xFF\x7F").string()}});
    CHECK(shell->in_dialog());
    CHECK(presentation->live());
    shell->handle(event::Dropped{{scratch.write("more.wad", test::WadSketch().map(hall("MAP33")).bytes()).string()}});
    command("map MAP33");
    REQUIRE(presentation->live());
    CHECK(scene().map == "MAP33");
}

TEST_CASE("the picture follows the window's shape, from 4:3 up") {
    using options::Size;
    CHECK(canvas_size({1920, 1080}, {}) == Size{1920, 1080});
    CHECK(canvas_size({1920, 1080}, {.render_scale = 50}) == Size{960, 540});
    CHECK(canvas_size({1920, 1080}, {.resolution = 720}, 50) == Size{640, 360});
    CHECK(canvas_size({1920, 1080}, {.widescreen = false}) == Size{1440, 1080});
    CHECK(canvas_size({1920, 1080}, {.resolution = 200}) == Size{320, 200});
    CHECK(canvas_size({800, 1200}, {}) == Size{800, 600});
    CHECK(canvas_size({0, 0}, {}) == Size{320, 240});
}

}  // namespace
}  // namespace gehenna::frontend
