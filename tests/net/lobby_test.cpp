#include <doctest/doctest.h>

#include <ostream>

#include "arena.hpp"
#include "net/identity.hpp"
#include "net/search.hpp"

namespace gehenna::net {
namespace {

constexpr Address stranger{0xC0000201, 4000};

/// As Chocolate Doom says it, with the same files as `arena_content`.
Hello hello_of_other_engine() {
    Hello hello = describe_files(*arena_content());
    hello.program = "Chocolate Doom 3.0.1";
    hello.protocols = {std::string(chocolate_protocol)};
    hello.name = "Choc";
    return hello;
}

void send_as_stranger(SimulatedNetwork& network, Packet packet, Address from = stranger) {
    network.server.receive({from, write_packet(std::move(packet))}, network.now);
    network.run(10);
}

std::string rejection_of(SimulatedNetwork& network, const Hello& hello) {
    network.strays.clear();
    send_as_stranger(network, {hello});
    REQUIRE(network.strays.size() == 1);
    return std::get<Rejection>(read_packet(network.strays[0].bytes, Sender::Server).value().message).reason;
}

TEST_CASE("the lobby shows everyone the players, their pings, the host's game and the chat") {
    SimulatedNetwork network;
    Computer& host = network.join(arena_content(), player_named("Ann"));
    Computer& guest = network.join(arena_content(), player_named("Ann"), far);
    host.client.propose({.skill = Skill::Hard, .map = "MAP02", .deathmatch = Deathmatch::Altdeath, .time_limit = 5});
    guest.client.propose({.map = "MAP03"});
    guest.client.say("ready");
    guest.client.start();
    network.run(3 * second);

    for (const Computer& computer : network.computers) {
        const Lobby& lobby = computer.client.lobby();
        CHECK(lobby.stage == Stage::Waiting);
        CHECK(lobby.is_host == (&computer == &host));
        REQUIRE(lobby.players.size() == 2);
        CHECK(lobby.players[1].name == "Ann 2");
        CHECK(std::abs(lobby.players[1].ping.value() - 150) <= 10);
        CHECK(lobby.players[1].mismatch.empty());
        CHECK(lobby.setup.value().map == "MAP02");
        CHECK(computer.heard("Ann 2: ready"));
    }
    host.client.start();
    REQUIRE(network.run_until([&] { return network.all_playing(); }));
    const game::Setup& setup = guest.game->setup();
    CHECK(setup.map == "MAP02");
    CHECK(setup.skill == Skill::Hard);
    CHECK(setup.time_limit == 5);
    CHECK(setup.viewer == 1);
}

TEST_CASE("when the host leaves the lobby, the next player chooses") {
    SimulatedNetwork network;
    Computer& host = network.join(arena_content(), player_named("Ann"));
    Computer& guest = network.join(arena_content(), player_named("Bob"), far_and_lossy);
    guest.client.propose({.map = "MAP03"});
    host.client.leave(network.now);
    REQUIRE(network.run_until([&] { return guest.client.lobby().is_host && guest.heard("Ann left"); }));
    guest.client.start();
    REQUIRE(network.run_until([&] { return guest.match.has_value(); }));
    CHECK(guest.game->setup().map == "MAP03");
    CHECK(guest.game->setup().solo_net);
}

TEST_CASE("other files are named to everyone before the game starts") {
    SimulatedNetwork network;
    const Computer& host = network.join(arena_content(), player_named("Ann"));
    const Computer& guest = network.join(arena_content(1), player_named("Bob"));
    network.run(second);
    for (const Computer* computer : {&host, &guest}) {
        CHECK(computer->client.lobby().players.at(1).mismatch.starts_with("has another version of "));
        CHECK(computer->heard("Bob has another version of "));
    }
}

TEST_CASE("files are compared by their contents, and then by their names") {
    const auto with = [](std::vector<LoadedFile> files, std::string program = "Gehenna 1") {
        return Hello{.program = std::move(program), .protocols = {"GEHENNA_1"}, .files = std::move(files)};
    };
    const Hello host = with({{"doom2.wad", 1}, {"mm.wad", 2}, {"mm.deh", 3}});
    CHECK(describe_mismatch(with({{"DOOM2.WAD", 1}, {"renamed.wad", 2}, {"mm.deh", 3}}), host).empty());
    CHECK(describe_mismatch(with({{"doom2.wad", 1}, {"MM.WAD", 9}, {"fun.deh", 4}}), host) ==
          "has another version of mm.wad; lacks mm.deh; also loads fun.deh");
    CHECK(describe_mismatch(with({{"doom2.wad", 1}, {"mm.deh", 3}, {"mm.wad", 2}}), host) ==
          "loads the files in another order");
    CHECK(describe_mismatch(with(host.files, "Gehenna 2"), host) == "runs Gehenna 2, not Gehenna 1");
}

TEST_CASE("a client that lacks the first map says so, and the others play") {
    SimulatedNetwork network;
    Computer& host = network.join(arena_content(), player_named("Ann", 2));
    host.client.propose({.map = "MAP03"});
    const Computer& guest =
        network.join(test::content_of(test::Iwad::Tiny, test::WadSketch().map(arena("MAP02", 0))), player_named("Bob"));
    network.run(3 * second);
    CHECK(guest.client.lobby().ending.starts_with("Cannot play: the game begins in MAP03, which is not in your files"));
    CHECK(host.heard("Bob left the game"));
    CHECK(host.match->lead() <= 1);
}

TEST_CASE("those who cannot join are told why") {
    SimulatedNetwork network;
    Computer& host = network.join(arena_content(), player_named("Ann"));
    Hello hello = hello_of_other_engine();
    SUBCASE("another IWAD") {
        hello.iwad = {Iwad::Mode::Retail, Iwad::Mission::Doom};
        CHECK(rejection_of(network, hello) == "The game is Doom II, and your IWAD is Ultimate Doom");
    }
    SUBCASE("another protocol") {
        hello.protocols = {"OTHER_7"};
        CHECK(rejection_of(network, hello).ends_with("no protocol in common with Chocolate Doom 3.0.1"));
    }
    SUBCASE("rules that only Gehenna has") {
        host.client.propose({.compatibility = rules::Compatibility::Boom, .map = "MAP01"});
        network.run(second);
        CHECK(rejection_of(network, hello) == "Only Gehenna can join, as the game has complevel 9");
    }
    SUBCASE("no room") {
        for (int more = 0; more < 3; ++more) network.join(host.content, player_named("Guest"));
        CHECK(network.join(host.content, player_named("Late")).client.lobby().ending == "The game is full");
    }
    SUBCASE("too late") {
        host.client.start();
        network.run(second);
        CHECK(rejection_of(network, hello) == "The game has already begun");
    }
    SUBCASE("no answer") {
        const Computer& cut_off = network.join(host.content, player_named("Bob"), {.loss_percent = 100});
        CHECK(cut_off.client.lobby().ending == "The server does not answer");
    }
}

TEST_CASE("the host cannot start a game that another engine in the lobby could not play") {
    SimulatedNetwork network;
    Computer& host = network.join(arena_content(), player_named("Ann"));
    send_as_stranger(network, {hello_of_other_engine()});
    send_as_stranger(network, {Acknowledgement{.next_sequence = 1}});
    host.client.propose({.map = "MAP01", .pistol_start = true});
    host.client.start();
    network.run(second);
    CHECK(host.client.lobby().stage == Stage::Waiting);
    CHECK(host.client.lobby().obstacle == "Choc's engine cannot play a game with -pistolstart");
    CHECK(host.client.lobby().players.at(1).mismatch.empty());
    host.client.propose({.map = "MAP01"});
    CHECK(host.client.lobby().obstacle.empty());
}

TEST_CASE("what another engine's host chooses is played as vanilla, or refused with the reason") {
    const auto content = arena_content();
    Start start{
        .settings = {
            .deathmatch = 2, .fast = true, .map = 2, .skill = 3, .game_version = 4, .players = 2, .own_number = 1}};
    const Terms terms = terms_of(start, rules::Compatibility::Mbf21, *content);
    CHECK(terms.setup.compatibility == rules::Compatibility::Doom19);
    CHECK(terms.setup.map == "MAP02");
    CHECK(terms.setup.deathmatch == Deathmatch::Altdeath);
    CHECK(terms.setup.options.blockmap_overflows);
    CHECK_FALSE(terms.free_movement);
    start.settings.game_version = 7;
    CHECK(terms_of(start, rules::Compatibility::Doom19, *content).setup.compatibility == rules::Compatibility::Final);
    CHECK(terms_of(start, rules::Compatibility::Ultimate, *content).setup.compatibility ==
          rules::Compatibility::Ultimate);

    start.settings.woof_rules = {221};
    CHECK_THROWS_WITH(terms_of(start, {}, *content), doctest::Contains("-complevel vanilla"));
    start.settings.saved_game = 0;
    CHECK_THROWS_WITH(terms_of(start, {}, *content), doctest::Contains("saved game"));
}

TEST_CASE("Woof is sent the options that it needs to play as vanilla, and its digests are not believed") {
    SimulatedNetwork network;
    const Computer& host = network.join(arena_content(), player_named("Ann", 2));
    Hello hello = hello_of_other_engine();
    hello.program = "Woof 10.5.1";
    hello.digests.directory[0] ^= 1;
    send_as_stranger(network, {hello});
    for (std::uint8_t sequence = 1; sequence <= 4; ++sequence) {
        send_as_stranger(network, {Acknowledgement{.next_sequence = sequence}});
        send_as_stranger(network, {Start{}, static_cast<std::uint8_t>(sequence - 1)});
        network.run(100);
    }
    CHECK_FALSE(host.heard("Other files"));
    Bytes rules;
    for (const Datagram& sent : network.strays) {
        const Packet packet = read_packet(sent.bytes, Sender::Server).value();
        if (const auto* start = std::get_if<Start>(&packet.message)) rules = start->settings.woof_rules;
    }
    REQUIRE(rules.size() == 65);
    CHECK(Bytes(rules.begin(), rules.begin() + 7) == Bytes{109, 1, 1, 0, 1, 0, 1});
}

TEST_CASE("a stranger's packets do not disturb a game, and draw few answers") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 2, {}, player_named(""), arena_content(0)));
    const std::vector<Message> messages{Query{}, hello_of_other_engine(),   Goodbye{},          Launch{},
                                        Start{}, OwnCommands{.tics = {{}}}, Resend{.count = 20}};
    const Milliseconds began = network.now;
    for (std::uint32_t host = 0; host < 200; ++host) {
        for (const Message& message : messages)
            network.server.receive({{host, 1}, write_packet({message})}, network.now);
        network.run(10);
    }
    CHECK(network.now - began == 2 * second);
    CHECK(network.strays.size() <= 3 * 20);
    for (const Computer& computer : network.computers) {
        CHECK(computer.game->tic() >= 68);
        CHECK_FALSE(computer.heard("left"));
    }
}

TEST_CASE("an address that never answers the welcome takes no place, and is soon forgotten") {
    SimulatedNetwork network;
    const Computer& host = network.join(arena_content(), player_named("Ann"));
    send_as_stranger(network, {hello_of_other_engine()});
    network.run(11 * second);
    CHECK(host.client.lobby().players.size() == 1);
    for (const Datagram& sent : network.strays)
        CHECK(std::holds_alternative<Welcome>(read_packet(sent.bytes, Sender::Server).value().message));
    network.strays.clear();
    network.run(5 * second);
    CHECK(network.strays.empty());
}

TEST_CASE("a search asks only this machine and the local network, and lists a server while it answers") {
    SimulatedNetwork network;
    network.join(arena_content(), player_named("Ann"));
    Search search(default_port);
    const std::vector<Datagram> queries = search.update(0);
    REQUIRE(queries.size() == 2);
    CHECK(queries[0].peer.text() == "127.0.0.1:2342");
    CHECK(queries[1].peer.text() == "255.255.255.255:2342");
    network.server.receive({stranger, queries[0].bytes}, network.now);
    network.run(10);
    search.receive({queries[0].peer, network.strays.at(0).bytes}, 0);
    search.receive({{0xC0A80007, default_port}, network.strays.at(0).bytes}, 0);
    REQUIRE(search.games().size() == 1);
    CHECK(search.games()[0].description == "Ann's game");
    CHECK(search.games()[0].iwad == "Doom II");
    CHECK(search.games()[0].joinable);
    search.update(5 * second);
    CHECK(search.games().empty());
}

}  // namespace
}  // namespace gehenna::net
