#include <doctest/doctest.h>

#include <ostream>

#include "arena.hpp"
#include "core/time.hpp"
#include "demo/replay.hpp"

namespace gehenna::net {
namespace {

void let_all_fight(SimulatedNetwork& network, int use_from = INT_MAX) {
    unsigned seed = 0;
    for (Computer& computer : network.computers) computer.player = fighter(++seed, use_from);
}

void leave(SimulatedNetwork& network, Computer& computer) {
    computer.clock_rate = 0;
    computer.client.leave(network.now);
    REQUIRE(network.run_until([&] { return computer.client.is_closed(); }));
    computer.match->play_out();
}

/// The header also says whose view it is.
Bytes demo_file(const Computer& computer) {
    demo::Demo demo = computer.demo;
    demo.header.viewer = 0;
    return demo::write_demo(demo);
}

void check_all_in_step(const SimulatedNetwork& network, int least_tics) {
    for (const Computer& computer : network.computers) {
        CHECK_FALSE(computer.match->desync());
        CHECK(computer.game->tic() >= least_tics);
    }
}

TEST_CASE("four players finish levels with 10% loss and 150 ms of delay, and record the same demo") {
    JoinRequest request = player_named("");
    request.records = true;
    SUBCASE("in vanilla co-op") {
        request.needs_coarse_turns = true;
    }
    SUBCASE("in MBF21 deathmatch, with each command played twice") {
        request.setup.compatibility = rules::Compatibility::Mbf21;
        request.setup.options = rules::default_options(rules::Compatibility::Mbf21);
        request.setup.deathmatch = Deathmatch::Altdeath;
        request.dup = 2;
    }
    SimulatedNetwork network;
    REQUIRE(start_game(network, 4, far_and_lossy, request));
    let_all_fight(network, 8_seconds);
    const Milliseconds began = network.now;
    Computer& first = network.computers[0];
    // The word to start may itself be lost, so at first some wait for the others.
    network.run(3 * second);
    for (Computer& computer : network.computers) computer.ticks_waiting = 0;
    REQUIRE(network.run_until([&] { return first.game->results().size() == 2; }, 120 * second));
    CHECK(first.game->tic() >= (network.now - began) * tics_per_second / second * 95 / 100);
    CHECK(count_sounds(first.events, first.content->defs.things[ThingType::Player].pain_sound) > 0);

    leave(network, first);
    network.run(2 * second);
    check_all_in_step(network, first.game->tic());
    for (const Computer& computer : network.computers) {
        CHECK(demo_file(computer) == demo_file(first));
        CHECK(computer.ticks_waiting == 0);
    }

    Diagnostics diagnostics;
    const demo::Demo demo = demo::read_demo(demo_file(first), {}, diagnostics);
    game::Game replayed(first.content, demo::demo_setup(demo, *first.content, {}, diagnostics).setup, diagnostics);
    while (demo::step(replayed, demo, diagnostics)) continue;
    CHECK(std::ranges::equal(replayed.results(), first.game->results()));
}

TEST_CASE("a game survives a link that loses half of all packets, and one that goes dead for a while") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 3, far));
    let_all_fight(network);
    network.computers[1].link = {.delay = 40, .jitter = 200, .loss_percent = 50, .duplicate_percent = 30};
    network.run(8 * second);
    network.computers[1].link.loss_percent = 100;
    network.run(5 * second);
    CHECK(network.computers[0].match->is_waiting());
    CHECK(network.computers[0].heard("Waiting for B"));
    const int stuck_at = network.computers[0].game->tic();
    network.computers[1].link = far;
    network.run(5 * second);
    check_all_in_step(network, stuck_at + 4_seconds);
}

TEST_CASE("clocks that differ, or start apart, settle so that all wait alike") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 2, far, player_named(""), arena_content(0)));
    Computer &quick = network.computers[0], &slow = network.computers[1];
    slow.frozen = true;
    network.run(second);
    slow.frozen = false;
    quick.clock_rate = 1.005;
    network.run(10 * second);
    CHECK(std::abs(quick.match->lead() - slow.match->lead()) <= 2);
    CHECK(quick.match->lead() <= 7);
    const int before = quick.game->tic();
    network.run(10 * second);
    CHECK(std::abs(quick.game->tic() - before - 10_seconds) <= 3);
}

TEST_CASE("the others play on when a player leaves or falls silent") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 3, far_and_lossy));
    let_all_fight(network);
    network.run(second);
    SUBCASE("leaving") {
        leave(network, network.computers[1]);
    }
    SUBCASE("falling silent") {
        network.computers[1].frozen = true;
        network.run(silence_limit + second);
        CHECK(network.computers[0].heard("B timed out"));
    }
    SUBCASE("answering, but sending no commands") {
        network.computers[1].clock_rate = 0;
        network.run(silence_limit + second);
        CHECK(network.computers[1].heard("B timed out"));
    }
    network.run(6 * second);
    for (const int stayer : {0, 2}) {
        const Computer& computer = network.computers[stayer];
        CHECK(computer.heard("B left the game"));
        CHECK_FALSE(computer.game->state().level.players()[1].present);
        CHECK_FALSE(computer.match->desync());
        CHECK(computer.game->tic() > 6_seconds);
    }
}

TEST_CASE("a player whose server goes is told why, and plays on alone") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 2, far, player_named(""), arena_content(0)));
    network.run(second);
    const Computer& computer = network.computers[1];
    SUBCASE("it shuts down") {
        network.server.shut_down(network.now);
        CHECK(network.run_until([&] { return network.server.is_empty(); }, 2 * second));
        CHECK(computer.client.lobby().ending == "The server has closed the game");
    }
    SUBCASE("it falls silent") {
        network.computers[1].link.loss_percent = 100;
        network.run(silence_limit + second);
        CHECK(computer.client.lobby().ending == "The server has gone silent");
    }
    const int before = computer.game->tic();
    network.run(second);
    CHECK(computer.game->tic() >= before + 1_seconds - 1);
    CHECK(computer.match->lead() == 0);
}

TEST_CASE("a drone sees the same game to its end, and the server then takes another") {
    SimulatedNetwork network;
    JoinRequest request = player_named("Eye");
    request.drone = true;
    network.computers.emplace_back(arena_content(), request, 0).link = far_and_lossy;
    REQUIRE(start_game(network, 1, far));
    Computer &drone = network.computers[0], &player = network.computers[1];
    player.player = fighter(1);
    network.run(6 * second);
    leave(network, player);
    REQUIRE(network.run_until([&] { return drone.match->is_over(); }));
    CHECK(drone.game->tic() > 5_seconds);
    CHECK(drone.demo.tics == player.demo.tics);
    CHECK_FALSE(drone.match->desync());

    const Computer& next = network.join(arena_content(), player_named("Next", 1));
    CHECK(network.run_until([&] { return next.match.has_value(); }));
}

TEST_CASE("a pause stops everyone at the same tic, and cheats in commands reach no one") {
    SimulatedNetwork network;
    JoinRequest request = player_named("");
    request.dup = 2;
    REQUIRE(start_game(network, 2, far, request));
    network.computers[1].player = [](const Computer& computer) {
        return scene::Command{.buttons = computer.ticks == 20 ? scene::Command::pause : std::uint8_t{},
                              .actions = computer.ticks == 1 ? scene::Command::toggle_god : std::uint8_t{}};
    };
    network.run(2 * second);
    for (const Computer& computer : network.computers) {
        CHECK(computer.game->state().paused);
        CHECK(computer.game->state().level.tic == 20);
        CHECK_FALSE(computer.game->state().level.players()[1].god);
    }
}

TEST_CASE("jumping and looking travel between copies of Gehenna") {
    SimulatedNetwork network;
    JoinRequest request = player_named("");
    request.setup.options.jumping = request.setup.options.free_aim = true;
    REQUIRE(start_game(network, 2, far, request, arena_content(0)));
    network.computers[1].player = [](const Computer& computer) {
        return computer.ticks == 10 ? scene::Command{.actions = scene::Command::jump, .look = 1000} : scene::Command{};
    };
    const game::Game& seen = *network.computers[0].game;
    REQUIRE(network.run_until([&] { return seen.tic() >= 14; }));
    CHECK(body_in(seen, 1).z > Fixed{});
    CHECK(seen.state().level.players()[1].pitch == Angle::wrap(1000 << 16));
}

TEST_CASE("games that fall out of step both name the first tic that differs, and give traces of it") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 2, far_and_lossy));
    let_all_fight(network);
    network.computers[1].tamper = [](game::Game& game) {
        if (game.tic() == 299) game.apply(scene::cheat::MoveTo{{700_units, 700_units}}, 0);
    };
    const auto &ours = network.computers[0].match->desync(), &theirs = network.computers[1].match->desync();
    REQUIRE(network.run_until([&] { return ours && theirs; }));
    CHECK(ours->tic == 300);
    CHECK(theirs->tic == 300);
    CHECK(ours->player == 1);
    CHECK(theirs->player == 0);
    const std::size_t fork = ours->trace.find("\nt 300 ");
    REQUIRE(fork != std::string::npos);
    CHECK(ours->trace.starts_with("trace 1\nt 257 "));
    CHECK(ours->trace.substr(0, fork) == theirs->trace.substr(0, fork));
    CHECK(ours->trace.substr(fork, ours->trace.find("\nt 301 ") - fork) !=
          theirs->trace.substr(fork, theirs->trace.find("\nt 301 ") - fork));
}

TEST_CASE("chat in a game reaches the others once, whole") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 2, far_and_lossy, player_named(""), arena_content(0)));
    network.computers[0].client.say("Grüße \x1b[2J!");
    network.run(2 * second);
    for (const Computer& computer : network.computers) {
        CHECK(computer.chat.ends_with("A: Grüße  [2J!\n"));
        CHECK(computer.chat.find("A: ") == computer.chat.rfind("A: "));
    }
}

}  // namespace
}  // namespace gehenna::net
