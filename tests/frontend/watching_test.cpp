#include <doctest/doctest.h>

#include "headless_game.hpp"
#include "support/mentions.hpp"

namespace gehenna::frontend {
namespace {

/// With run.lmp, in which the first of two players backs down the hall for 20 seconds.
struct DemoRig : HeadlessGame {
    DemoRig() {
        test::MapSketch sketch = hall();
        sketch.thing(2, {500, 100});
        save_wad(test::WadSketch().map(sketch));
        demo::Demo demo = demo::begin_demo({.map = "MAP01", .players = {true, true}}, {}, false, {});
        for (int tic = 0; tic < 20_seconds; ++tic) demo::record(demo, {{{.forward = -10}}});
        scratch.write("run.lmp", demo::write_demo(demo));
    }
};

TEST_CASE_FIXTURE(DemoRig, "a demo can be held, stepped, hurried and sought") {
    start({"-playdemo", path("run.lmp"), "-skipsec", "10"});
    CHECK(game().tic() == 10_seconds);
    tap({"Space", "Period", "Period", "Period", "Comma"});
    CHECK(game().tic() == 10_seconds + 2);
    tap({"Left"});
    CHECK(game().tic() == 5_seconds + 2);
    tap({"Page Up", "Up", "Up"});
    hold("Space", 10);
    CHECK(game().tic() / 2 == 20);
}

TEST_CASE_FIXTURE(DemoRig, "playing a demo's next tic under a frame gives the same pictures, one frame later") {
    const auto picture_after = [&](int tics) {
        start({"-playdemo", path("run.lmp")});
        run(tics);
        return canvas();
    };
    const gfx::Canvas overlapped = picture_after(4_seconds + 1);
    overlaps = false;
    CHECK(picture_after(4_seconds) == overlapped);
}

TEST_CASE_FIXTURE(HeadlessGame, "-warp skips a demo to a level, and says if it never gets there") {
    save_wad(test::WadSketch().map(hall()).map(hall("MAP02")).map(hall("MAP03")));
    start({"-warp", "1", "-record", path("run")});
    while (scene().map != "MAP02") tap({"E"});
    run(3_seconds);
    screen->leave();

    start({"-playdemo", path("run.lmp"), "-warp", "2", "-skipsec", "1"});
    CHECK(scene().map == "MAP02");
    CHECK(scene().world.tic / 1_seconds == 1);
    start({"-playdemo", path("run.lmp"), "-warp", "3"});
    CHECK(game().tic() == 0);
    CHECK(problems() == test::Mentions{"never enters MAP03"});
}

TEST_CASE_FIXTURE(DemoRig, "a demo's end closes the program, unless the user has been seeking") {
    start({"-playdemo", path("run.lmp"), "-skipsec", "-1"});
    run(2_seconds);
    CHECK(screen->state().finished);
    start({"-playdemo", path("run.lmp"), "-skipsec", "-1"});
    tap({"Right"});
    run(2_seconds);
    CHECK_FALSE(screen->state().finished);
}

TEST_CASE_FIXTURE(DemoRig, "a demo is seen by each player in turn, or by a camera that moves no one") {
    start({"-playdemo", path("run.lmp")});
    tap({"Space", "V"});
    CHECK(player().camera.position == Vec2{500_units, 100_units});
    tap({"V", "X"});
    const gfx::Canvas before = canvas();
    hold("S", 10);
    CHECK(canvas() != before);
    CHECK(player().camera.position == Vec2{32_units, 256_units});
}

TEST_CASE_FIXTURE(DemoRig, "taking over records the demo so far, and then the player") {
    start({"-playdemo", path("run.lmp"), "-skipsec", "5", "-record", path("mine")});
    hold("Enter", 0);
    hold("D", 10);
    const Vec2 position = player().camera.position;
    CHECK(position.y > 256_units);
    session()->finish(diagnostics);

    start({"-playdemo", path("mine.lmp"), "-skipsec", "100"});
    CHECK(game().tic() == 5_seconds + 10);
    CHECK(player().camera.position == position);
}

TEST_CASE_FIXTURE(DemoRig, "-recordfromto goes on from a demo's end, and jumping does not get into a classic one") {
    settings.game.jumping = true;
    start({"-recordfromto", path("run.lmp"), path("longer"), "-skipsec", "-1"});
    run(2_seconds);
    REQUIRE(live());
    const Fixed standing = player().camera.z;
    hold("Q", 5);
    CHECK(player().camera.z < standing + 8_units);
    screen->leave();
    const demo::Demo longer = loading::load_demo_file(path("longer.lmp"), diagnostics).value();
    CHECK(longer.tics.size() > 20_seconds);
    CHECK_FALSE(longer.extension);
}

TEST_CASE_FIXTURE(HeadlessGame, "saving a WAD under a running game shows the change, with the player unmoved") {
    start({"-warp", "1", "-watch", "-pos", "1000,200,45"});
    type("idkfa");
    tap({"5"});
    run(2_seconds);
    const scene::Player before = player();
    REQUIRE(before.weapon == Weapon::RocketLauncher);
    CHECK(before.camera.position.y == 200_units);

    test::MapSketch edited = hall();
    edited[SectorId{0}].light = 96;
    edited.thing(2035, {2000, 256});
    save_wad(test::WadSketch().map(edited));
    run(tics_per_second / 4);
    CHECK(scene().world.sectors[SectorId{0}].light == 96);
    CHECK(scene().world.actors.size() == 2);
    CHECK(player().camera.position == before.camera.position);
    CHECK(player().camera.angle == before.camera.angle);
    CHECK(player().camera.z == before.camera.z);
    CHECK(player().weapon == before.weapon);
    CHECK(player().ammo == before.ammo);
    CHECK(player().keys == before.keys);
}

TEST_CASE_FIXTURE(HeadlessGame, "a save's new problems are told, and the console goes to them") {
    test::MapSketch edited = hall();
    edited.thing(2001, {500, 100}).skills = {};
    save_wad(test::WadSketch().map(edited));
    start({"-warp", "1", "-watch"});
    edited.room({2000, 512}, {2256, 768}, {.floor = -128});
    save_wad(test::WadSketch().map(edited));
    run(tics_per_second / 4);

    command("next problem");
    CHECK(player().camera.position.y > 512_units);
    CHECK(problems() == test::Mentions{"can neither get back nor finish"});
    CHECK_FALSE(test::mentions(problems(), "on no skill"));
}

TEST_CASE_FIXTURE(HeadlessGame, "a save that does not load leaves the old level running, until one does") {
    start({"-warp", "1", "-watch"});
    const auto content = game().content();
    scratch.write("test.wad", "PWAD");
    run(1_seconds);
    CHECK(problems() == test::Mentions{"test.wad"});
    CHECK(game().content() == content);
    CHECK(game().tic() == 1_seconds);

    save_wad(test::WadSketch().map(hall()));
    run(1_seconds);
    CHECK(game().content() != content);
}

}  // namespace
}  // namespace gehenna::frontend
