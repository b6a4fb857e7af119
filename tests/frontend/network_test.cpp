// Whole games over real sockets, on the loopback address.

#include <doctest/doctest.h>

#include <ostream>
#include <thread>

#include "frontend/sources/network_source.hpp"
#include "headless_game.hpp"
#include "support/variable.hpp"

namespace gehenna::frontend {
namespace {

test::WadSketch hall_for_two(int second_start_y = 128) {
    test::MapSketch sketch = hall();
    sketch.thing(2, {32, second_start_y});
    return test::WadSketch().map(sketch);
}

struct TwoPlayers {
    TwoPlayers() {
        host.save_wad(hall_for_two());
        guest.save_wad(hall_for_two());
    }

    void connect() {
        const std::string port = std::to_string(system::UdpSocket().port());
        host.start({"-server", "-port", port, "-nodes", "2", "-name", "Ann", "-skill", "4", "-record", host.path("a")});
        guest.start({"-connect", "127.0.0.1:" + port, "-name", "Bob", "-record", guest.path("b")});
        REQUIRE(run_until([&] { return host.live() && guest.live(); }));
    }

    /// A tic takes only as long as the server's thread needs.
    bool run_until(const std::function<bool()>& done) {
        for (const Stopwatch watch; !done() && watch.elapsed() < Seconds(60);) {
            for (HeadlessGame* game : {&host, &guest}) {
                if (game->screen) game->screen->advance(Seconds(1.0 / tics_per_second), {});
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return done();
    }

    HeadlessGame host, guest;
};

TEST_CASE("two players play over UDP through menus and lost focus, record it, and one plays on alone") {
    TwoPlayers two;
    two.connect();
    CHECK(two.guest.game().setup().skill == Skill::Hard);
    CHECK(two.guest.session()->player() == 1);
    CHECK(two.guest.screen->source().forbids(Privilege::Save) == "Not in a network game");

    two.guest.screen->handle(controls::event::Pressed{controls::parse_control("W").value()});
    two.host.tap({"Escape"});
    two.host.screen->handle(controls::event::Focus{false});
    REQUIRE(two.run_until([&] { return two.host.game().tic() > 150; }));
    CHECK(two.host.scene().players[1].camera.position.x > 1000_units);

    two.host.screen->leave();
    two.host.screen.reset();
    REQUIRE(two.run_until([&] { return test::mentions(two.guest.diagnostics, "Ann left the game"); }));
    CHECK(two.guest.live());
    CHECK_FALSE(two.guest.game().state().level.players()[0].present);

    Diagnostics diagnostics;
    auto hosts = loading::load_demo_file(two.host.path("a.lmp"), diagnostics).value().tics;
    auto guests = loading::load_demo_file(two.guest.path("b.lmp"), diagnostics).value().tics;
    // The guest stood still while the host was leaving, so the host may lack its last tics.
    REQUIRE(hosts.size() > 150);
    REQUIRE(guests.size() >= hosts.size());
    guests.resize(hosts.size());
    CHECK(hosts == guests);
}

TEST_CASE("players with other files are warned, and then told at which tic their games came apart") {
    TwoPlayers two;
    const test::DataHome data(two.host.path("data"));
    two.guest.save_wad(hall_for_two(130));
    two.connect();
    REQUIRE(two.run_until([&] { return !two.host.live() && !two.guest.live(); }));
    CHECK(two.host.problems() == test::Mentions{"Bob has another version of test.wad"});
    CHECK(two.host.problems() == test::Mentions{"out of step with Bob from tic 1;"});
    CHECK(two.guest.problems() == test::Mentions{"out of step with Ann from tic 1;"});
    CHECK(std::filesystem::exists(two.host.path("data/gehenna/traces/tic1-player1.trace")));
    CHECK(std::filesystem::exists(two.host.path("data/gehenna/traces/tic1-player2.trace")));
}

TEST_CASE("a port that is taken and a bad address are refused with the reason") {
    const system::UdpSocket taken;
    HeadlessGame game;
    CHECK_THROWS_WITH(game.start({"-server", "-port", std::to_string(taken.port())}),
                      doctest::Contains("choose another with -port"));
    CHECK_THROWS_WITH(game.start({"-connect", "127.0.0.1:70000"}), doctest::Contains("is no address of a server"));
    CHECK_THROWS_WITH(game.start({"-server", "-connect", "127.0.0.1"}), "-server cannot go with -connect");
    CHECK_THROWS_WITH(game.start({"-dedicated", "-warp", "2"}), doctest::Contains("the first player who joins"));
}

}  // namespace
}  // namespace gehenna::frontend
