// The packet reader, and the states of a server and a client.

#include <stdexcept>

#include "fuzzing/targets.hpp"
#include "net/identity.hpp"
#include "net/match.hpp"
#include "net/search.hpp"
#include "net/server.hpp"
#include "support/content_for_tests.hpp"

namespace gehenna::fuzzing {
namespace {

using namespace net;

const std::shared_ptr<const game::Content>& four_player_room() {
    static const auto content = [] {
        test::MapSketch sketch;
        sketch.room({0, 0}, {512, 512});
        sketch.trigger({512, 256}, 11);
        for (int player = 0; player < max_players; ++player) sketch.thing(player + 1, {448, 64 + 96 * player});
        return test::content_of(test::Iwad::Tiny, test::WadSketch().map(sketch));
    }();
    return content;
}

const game::Setup& usual_setup() {
    static const game::Setup setup{.map = "MAP01"};
    return setup;
}

void require_to_fit(ByteView packet) {
    if (packet.size() > longest_packet) throw std::logic_error("a packet is too long to be read");
}

/// The first byte says who sent the rest, and in what format. Whatever is read must be read again once written.
void fuzz_packet(ByteView input) {
    ByteReader in(input);
    const std::uint8_t kind = in.u8();
    const Sender sender = (kind & 1) != 0 ? Sender::Server : Sender::Client;
    const WireFormat format{.extended = (kind & 2) != 0, .coarse_turns = (kind & 4) != 0};
    const ByteView bytes = in.take(in.remaining());
    Search(default_port).receive({{}, {bytes.begin(), bytes.end()}}, 0);
    const std::optional<Packet> packet = read_packet(bytes, sender, format);
    if (!packet || std::holds_alternative<std::monostate>(packet->message)) return;
    const Bytes written = write_packet(*packet, format);
    const std::optional<Packet> again = read_packet(written, sender, format);
    if (!again || write_packet(*again, format) != written) throw std::logic_error("a packet does not read back");
}

/// What a peer sends in a whole session, in the extended format.
std::vector<Packet> session_packets(Sender sender) {
    const Start start{.settings = {.players = 2, .own_number = 1}, .setup = write_setup(usual_setup())};
    const Proposal proposal{.setup = start.setup};
    const CommandChange change = change_between({}, {{.forward = 50, .turn = 300, .buttons = 2, .look = 9}, 'x', 1, 2});
    if (sender == Sender::Client) {
        return {{describe_files(*four_player_room())},
                {Acknowledgement{.next_sequence = 1}},
                {proposal, 0},
                {Chat{.text = "hello"}, 1},
                {Launch{}, 2},
                {start, 3},
                {OwnCommands{.tics = {{0, change}, {}, {}}}},
                {Resend{.count = 2}},
                {Received{.tic = 1}},
                {Query{}},
                {Goodbye{}}};
    }
    return {{Welcome{.protocol = std::string(extended_protocol)}, 0},
            {Roster{.players = {{"Ann"}, {"Bob"}}, .own_number = 1}},
            {proposal, 1},
            {Launching{.players = 2}, 2},
            {start, 3},
            {OthersCommands{.tics = {{0, {change}}, {0, {change}}, {}}}},
            {Resend{.count = 2}},
            {Notice{.text = "hello"}, 4},
            {Listing{}},
            {Goodbye{}}};
}

std::vector<Bytes> packet_seeds() {
    std::vector<Bytes> seeds;
    for (const Sender sender : {Sender::Client, Sender::Server}) {
        for (const Packet& packet : session_packets(sender)) {
            Bytes& seed = seeds.emplace_back(write_packet(packet, {.extended = true}));
            seed.insert(seed.begin(), sender == Sender::Server ? 3 : 2);
        }
    }
    return seeds;
}

/// Copying it spares each run the digests of the files.
const Client& fresh_client() {
    static const Client client(four_player_room(), {.name = "Bob", .setup = usual_setup(), .nodes = 2}, 0);
    return client;
}

/// A client that plays whatever game it is given.
struct Player {
    Client client = fresh_client();
    std::optional<game::Game> game;
    std::optional<Match> match;
    Diagnostics diagnostics;

    std::vector<Bytes> run(Milliseconds now) {
        if (client.terms() && !match) {
            game.emplace(four_player_room(), client.terms()->setup, diagnostics);
            match.emplace(client, *game, [this](const AgreedTic& tic) { tic.play(*game, diagnostics); });
        }
        for (int tic = 0; match && tic < 4; ++tic) match->advance({.strafe = 24}, now);
        client.update(now);
        client.take_chat();
        return client.take_output();
    }
};

/// A session is a run of records: who sends, how long after the last in tenths of a second, and a packet.
void for_each_packet(ByteView input, const auto& deliver) {
    Milliseconds now = 0;
    for (ByteReader in(input); in.remaining() > 0;) {
        const std::uint8_t sender = in.u8();
        now += in.u8() * second / 10;
        deliver(sender, in.take(in.u16()), now);
    }
}

template <Sender From>
std::vector<Bytes> session_seeds() {
    ByteWriter out;
    for (const Packet& packet : session_packets(From)) {
        const Bytes bytes = write_packet(packet, {.extended = true});
        out.u8(1);
        out.u8(1);
        out.u16(bytes.size());
        out.append(bytes);
    }
    return {out.bytes};
}

/// One real client is on the server, with as many others as the input makes up.
void fuzz_server(ByteView input) {
    constexpr Address real_client{1, 1};
    Server server("Gehenna");
    Player player;
    for_each_packet(input, [&](std::uint8_t sender, ByteView bytes, Milliseconds now) {
        server.receive({{2, sender}, {bytes.begin(), bytes.end()}}, now);
        if (sender == UINT8_MAX) server.shut_down(now);
        for (Bytes& packet : player.run(now)) server.receive({real_client, std::move(packet)}, now);
        server.update(now);
        for (const Datagram& datagram : server.take_output()) {
            require_to_fit(datagram.bytes);
            if (datagram.peer == real_client) player.client.receive(datagram.bytes, now);
        }
    });
}

void fuzz_client(ByteView input) {
    Player player;
    for_each_packet(input, [&](std::uint8_t sender, ByteView bytes, Milliseconds now) {
        player.client.receive(bytes, now);
        if (sender == 0) player.client.say("hello");
        if (sender == UINT8_MAX) player.client.leave(now);
        for (const Bytes& packet : player.run(now)) require_to_fit(packet);
    });
    if (player.match) player.match->play_out();
}

}  // namespace

std::vector<Target> network_targets() {
    return {{"packet", fuzz_packet, packet_seeds},
            {"server", fuzz_server, session_seeds<Sender::Client>},
            {"client", fuzz_client, session_seeds<Sender::Server>}};
}

}  // namespace gehenna::fuzzing
