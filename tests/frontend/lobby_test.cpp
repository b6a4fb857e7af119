// Network games as players reach them from the menu, on the loopback address.

#include <doctest/doctest.h>

#include <ostream>
#include <thread>

#include "headless_game.hpp"
#include "support/mentions.hpp"

namespace gehenna::frontend {
namespace {

/// Ann has hosted, and Bob has joined by her address.
struct Party {
    Party() {
        const std::string port = std::to_string(system::UdpSocket().port());
        for (HeadlessGame* game : {&ann, &bob}) {
            game->save_wad(test::WadSketch().map(arena("MAP01")).map(arena("MAP02")));
            game->start({"-port", port});
            game->tap({"Escape", "M", "Enter", "Enter"});
            write(*game, game == &ann ? "Ann" : "Bob");
        }
        ann.tap({"Down", "Enter"});
        bob.tap({"Down", "Down", "Down", "Enter"});
        write(bob, "127.0.0.1");
        bob.tap({"Down", "Enter"});
        REQUIRE((ann.screen->network() && bob.screen->network()));
        REQUIRE(run_until([&] { return lobby(ann).players.size() == 2 && lobby(bob).setup; }));
    }

    static test::MapSketch arena(Name name) {
        test::MapSketch sketch = hall(name);
        sketch.thing(2, {32, 128});
        for (const int x : {200, 400, 600, 800}) sketch.thing(map::deathmatch_start, {x, 256});
        return sketch;
    }
    static void write(HeadlessGame& game, const std::string& line) {
        game.screen->handle(controls::event::Typed{line});
        game.tap({"Enter"});
    }
    static const net::Lobby& lobby(const HeadlessGame& game) { return game.screen->network()->lobby(); }

    bool run_until(const std::function<bool()>& done) {
        for (const Stopwatch watch; !done() && watch.elapsed() < Seconds(60);) {
            for (HeadlessGame* game : {&ann, &bob}) game->screen->advance(Seconds(1.0 / tics_per_second), {});
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return done();
    }
    bool comes_to_hear(const HeadlessGame& game, const std::string& line) {
        return run_until([&] { return game.screen->network()->chat().back().whole() == line; });
    }
    bool comes_to_play() {
        return run_until([&] { return ann.live() && bob.live() && ann.game().tic() > 5 && bob.game().tic() > 5; });
    }

    HeadlessGame ann, bob;
};

int pixels_of(HeadlessGame& game, ui::Ink ink, gfx::Rect area) {
    game.draw();
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x)
            count += game.canvas().at(x, y) == game.screen->presentation().art().pixel(ink) ? 1 : 0;
    }
    return count;
}

TEST_CASE_FIXTURE(Party, "the lobby carries names, chat and the host's choices into the game") {
    CHECK(lobby(bob).players[0].name == "Ann");
    CHECK(bob.settings.network.address == "127.0.0.1");
    write(ann, "Ça va?");
    CHECK(comes_to_hear(bob, "Ann: Ça va?"));
    ann.tap({"Enter"});
    CHECK(lobby(ann).stage == net::Stage::Waiting);

    ann.tap({"Escape", "Down", "Enter", "Right", "Down", "Right", "Down", "Down", "Right", "Escape"});
    REQUIRE(run_until([&] { return lobby(bob).setup->time_limit == 1; }));
    ann.tap({"Up", "Enter"});
    REQUIRE(comes_to_play());
    CHECK((bob.scene().map == Name("MAP02") && bob.scene().mode == scene::Mode::Deathmatch));
    CHECK_FALSE(bob.screen->state().in_menu);

    bob.tap({"V"});
    CHECK(bob.session()->player() == 1);
}

TEST_CASE_FIXTURE(Party, "in co-op a player chats, sees the scores, watches a team-mate, pauses and leaves") {
    ann.tap({"Enter"});
    REQUIRE(comes_to_play());

    bob.type("twasd");
    bob.tap({"Enter"});
    CHECK(comes_to_hear(ann, "Bob: wasd"));
    CHECK(ann.scene().players[1].camera.position == Vec2{32_units, 128_units});
    bob.type("t");
    bob.screen->handle(
        controls::event::Pressed{.control = controls::parse_control("7").value(), .letter = '7', .with_alt = true});
    CHECK(comes_to_hear(ann, "Bob: " + std::string(bob.screen->presentation().art().text("HUSTR_CHATMACRO7"))));

    constexpr gfx::Rect middle{0, 60, 320, 60};
    CHECK(pixels_of(ann, ui::Ink::Green, middle) == 0);
    ann.screen->handle(controls::event::Pressed{controls::parse_control("B").value()});
    CHECK(pixels_of(ann, ui::Ink::Green, middle) > 0);

    bob.tap({"V"});
    CHECK(bob.session()->player() == 0);
    bob.tap({"Pause"});
    CHECK(run_until([&] { return ann.scene().paused; }));

    bob.tap({"Escape", "Enter", "Enter"});
    REQUIRE(bob.screen->network());  // "New game" only says that this one must end first.
    bob.tap({"M", "Enter", "Y"});
    CHECK((!bob.screen->network() && !bob.live()));
    CHECK(comes_to_hear(ann, "Bob left the game"));
}

TEST_CASE_FIXTURE(Party, "a guest is told when the host leaves the lobby") {
    ann.tap({"Escape", "Escape"});
    REQUIRE(ann.screen->network());
    ann.tap({"Escape", "Y"});
    CHECK((!ann.screen->network() && !ann.screen->state().in_menu));
    REQUIRE(run_until([&] { return !bob.screen->network(); }));
    CHECK(bob.problems() == test::Mentions{"closed the game"});
    CHECK(bob.screen->state().in_menu);
}

}  // namespace
}  // namespace gehenna::frontend
