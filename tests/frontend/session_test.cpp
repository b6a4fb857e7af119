#include "frontend/sources/session.hpp"

#include <doctest/doctest.h>

#include <random>

#include "frontend/files/file_watch.hpp"
#include "frontend/files/save_folder.hpp"
#include "game/choose_compatibility.hpp"
#include "game/state.hpp"
#include "support/scratch.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::frontend {
namespace {

constexpr scene::Command use_switch{.buttons = scene::Command::use};

/// Two levels, each with imps and an exit within the player's reach.
struct TwoLevels {
    TwoLevels() {
        test::WadSketch wad;
        for (const Name name : {"MAP01", "MAP02"}) {
            test::MapSketch sketch(name);
            sketch.room({0, 0}, {1024, 512});
            sketch.trigger({0, 256}, 11);
            sketch.player({32, 256}, 180);
            for (const int y : {100, 400}) sketch.thing(3001, {900, y}, 180);
            wad.map(sketch);
        }
        test::Loaded loaded = test::load(test::Iwad::Freedoom2, wad);
        content = std::make_shared<game::Content>(std::move(loaded.archive), std::move(loaded.defs));
    }

    game::Game start() { return {content, setup, diagnostics}; }
    demo::Demo empty_demo() const { return demo::begin_demo(setup, {}, false, {}); }
    void play(Session& session, int tics, scene::Command command = {}) {
        for (int tic = 0; tic < tics; ++tic) session.play(scene::Commands{command}, diagnostics);
    }

    demo::Demo read(const std::filesystem::path& path) {
        return demo::read_demo(system::read_file(path, mebibyte), {}, diagnostics);
    }

    std::shared_ptr<const game::Content> content;
    game::Setup setup{.map = "MAP01"};
    Diagnostics diagnostics;
};

/// All of its state.
Bytes state_of(const Session& session) {
    return save::write_save(session.game(), {});
}

TEST_CASE_FIXTURE(TwoLevels, "seeking either way, across levels, gives the same state as playing through") {
    demo::Demo demo = empty_demo();
    for (int tic = 0; tic < 40_seconds; ++tic) {
        const bool leaving = tic > 6_seconds && tic < 12_seconds;
        const auto buttons = tic % 8 != 0 ? 0 : leaving ? scene::Command::use : scene::Command::attack;
        demo::record(demo, {{{.buttons = static_cast<std::uint8_t>(buttons)}}});
    }
    std::mt19937 random(1);
    std::map<int, Bytes> expected{{0, {}}, {40_seconds, {}}};
    std::vector<int> order{40_seconds, 0};
    for (int i = 0; i < 20; ++i) expected[order.emplace_back(random() % 40_seconds)];

    Session through(start());
    for (auto& [tic, state] : expected) {
        while (through.game().tic() < tic) through.play(demo.tics[through.game().tic()], diagnostics);
        state = state_of(through);
    }
    Session seeking(start());
    demo::Seeker seeker(demo, seeking.game());
    for (const int tic : order) {
        while (seeking.approach(seeker, tic, diagnostics)) continue;
        CHECK(seeking.game().tic() == tic);
        CHECK(state_of(seeking) == expected[tic]);
    }
    CHECK(seeker.level_starts().size() > 1);
}

TEST_CASE_FIXTURE(TwoLevels, "rewinding goes back a minute, through a death and a level's exit") {
    Session session(start());
    play(session, 2_seconds);
    const Bytes early = state_of(session);
    while (session.game().map()->name != "MAP02")
        play(session, 1, session.game().tic() % 2 ? use_switch : scene::Command{});
    for (int i = 0; i < 12; ++i) session.cheat(scene::cheat::Summon{ThingType::Cyberdemon});
    play(session, 1, {.buttons = scene::Command::attack});
    play(session, 62_seconds - session.game().tic(), {.buttons = scene::Command::attack});
    scene::Scene scene;
    session.game().describe(scene);
    REQUIRE(scene.players[0].health == 0);

    while (session.game().tic() > 2_seconds) REQUIRE(session.rewind());
    CHECK(state_of(session) == early);
}

TEST_CASE_FIXTURE(TwoLevels, "a long pause does not push play out of rewind's reach") {
    Session session(start());
    session.set_rewind_reach(5_seconds);
    play(session, 3_seconds);
    play(session, 1, {.buttons = scene::Command::pause});
    play(session, 20_seconds);
    while (session.rewind()) continue;
    CHECK(session.game().tic() == 0);
}

TEST_CASE_FIXTURE(TwoLevels, "a timeline thins out to stay within its memory, and still reaches the start") {
    game::Timeline timeline(400'000);
    game::Game game = start();
    for (int tic = 0; tic < 100_seconds; ++tic) {
        timeline.note(game);
        game.step({}, diagnostics);
    }
    CHECK(timeline.bytes() <= 400'000);
    CHECK(timeline.size() * game.state().level.actors.capacity() * sizeof(sim::Actor) <= 400'000);
    CHECK(timeline.nearest(0).tic() == 0);
    CHECK(timeline.nearest(100_seconds).tic() > 80_seconds);
}

TEST_CASE_FIXTURE(TwoLevels, "a timeline counts the memory of what spawns in play") {
    constexpr int spawned = 2000;
    game::Timeline timeline(4 * mebibyte);
    game::Game game = start();
    for (int i = 0; i < spawned; ++i) game.apply(scene::cheat::Summon{ThingType::Clip}, 0);
    for (int tic = 0; tic < 30_seconds; ++tic) {
        timeline.note(game);
        game.step({}, diagnostics);
    }
    CHECK(timeline.size() * spawned * sizeof(sim::Actor) <= 4 * mebibyte);
    CHECK(timeline.size() > 2);
}

TEST_CASE_FIXTURE(TwoLevels, "a recording is on the disk up to its last second, and follows a rewind") {
    const test::Scratch scratch;
    Session session(start());
    session.record(empty_demo(), scratch.path() / "run.lmp");
    play(session, 3_seconds + 5, {.forward = -25, .turn = 300});
    CHECK(read(scratch.path() / "run.lmp").tics.size() == 3_seconds);

    session.rewind();
    play(session, 10, {.strafe = 24});
    session.finish(diagnostics);
    Session watched(start());
    for (const demo::Demo demo = read(scratch.path() / "run.lmp"); watched.play(demo, diagnostics);) continue;
    CHECK(state_of(watched) == state_of(session));
}

TEST_CASE_FIXTURE(TwoLevels, "a recording grows in place, and is the whole demo after each second, cut or not") {
    for (const bool extended : {false, true}) {
        const test::Scratch scratch;
        setup.options.jumping = extended;
        demo::Demo expected = demo::begin_demo(setup, {}, false, {.port = "Gehenna"});
        Recorder recorder(expected, scratch.path() / "run.lmp");
        const auto record = [&](int tics) {
            for (int tic = 0; tic < tics; ++tic) {
                const scene::Commands commands{{{.forward = 9, .look = static_cast<std::int16_t>(tic % 3)}}};
                recorder.add(commands, diagnostics);
                demo::record(expected, commands);
            }
        };
        record(1_seconds);
        // A file that was replaced would leave this second name behind.
        std::filesystem::create_hard_link(recorder.path(), scratch.path() / "same.lmp");
        record(4_seconds);
        CHECK(system::read_file(scratch.path() / "same.lmp", mebibyte) == demo::write_demo(expected));
        recorder.cut(2_seconds - 5);
        expected.tics.resize(2_seconds - 5);
        record(5);
        CHECK(system::read_file(scratch.path() / "same.lmp", mebibyte) == demo::write_demo(expected));
    }
}

TEST_CASE_FIXTURE(TwoLevels, "a recording never replaces a file") {
    const test::Scratch scratch;
    const Recorder recorder(empty_demo(), scratch.write("run.lmp", "precious"));
    CHECK(recorder.path().filename() == "run-2.lmp");
    CHECK(as_text(system::read_file(scratch.path() / "run.lmp", 100)) == "precious");
}

TEST_CASE("a watched file counts as saved once, when it is there and has stopped growing") {
    const test::Scratch scratch;
    scratch.write("folder/maps/a.wad", "1");
    Diagnostics diagnostics;
    FileWatch watch({.iwad = scratch.write("game.wad", "1"), .files = {scratch.path() / "folder"}}, diagnostics);
    CHECK_FALSE(watch.poll());

    std::filesystem::remove(scratch.path() / "game.wad");
    CHECK_FALSE(watch.poll());
    CHECK_FALSE(watch.poll());
    scratch.write("game.wad", "12");
    CHECK_FALSE(watch.poll());
    scratch.write("game.wad", "123");
    CHECK_FALSE(watch.poll());
    CHECK(watch.poll());
    CHECK_FALSE(watch.poll());

    // Wine reports no change within a subfolder.
    const std::vector names = test::is_windows
                                  ? std::vector{"folder/b.lmp", "folder/b.lmp"}
                                  : std::vector{"folder/maps/a.wad", "folder/new/b.lmp", "folder/new/b.lmp"};
    for (const char* name : names) {
        scratch.write(name, "12");
        CHECK_FALSE(watch.poll());
        CHECK(watch.poll());
    }
    scratch.write("folder/maps/.a.wad.swp", "an editor's own");
    CHECK_FALSE(watch.poll());
    CHECK_FALSE(watch.poll());
}

TEST_CASE("slots go by number or name, and each set of files has its own") {
    CHECK(parse_slot("3") == 3);
    CHECK(parse_slot("Quick") == quick_slot);
    CHECK(parse_slot("8") == quick_slot);
    CHECK(parse_slot("87") == 87);
    CHECK_FALSE(parse_slot("12"));
    CHECK_FALSE(parse_slot("saves/3"));
    CHECK(slot_path("s", auto_slot) == "s/slot-auto.sav");
    CHECK(usual_save_folder({"/a/DOOM2.WAD", {"/b/MM.zip", "/c/music/"}})
              .generic_string()
              .ends_with("/saves/doom2/mm+music"));
}

}  // namespace
}  // namespace gehenna::frontend
