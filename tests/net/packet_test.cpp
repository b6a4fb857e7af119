#include "net/packet.hpp"

#include <doctest/doctest.h>

#include <ostream>

#include "arena.hpp"
#include "net/identity.hpp"

namespace gehenna::net {
namespace {

Bytes from_hex(std::string_view digits) {
    Bytes bytes;
    for (; !digits.empty(); digits.remove_prefix(2))
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string(digits.substr(0, 2)), nullptr, 16)));
    return bytes;
}

/// Also checks that it is written back as it came, and that no shorter part of it is accepted.
template <class Type>
Type read_exactly(std::string_view hex, WireFormat format = {}) {
    const Bytes bytes = from_hex(hex);
    const Sender sender = Type::sender == Sender::Client ? Sender::Client : Sender::Server;
    const Packet packet = read_packet(bytes, sender, format).value();
    CHECK(write_packet(packet, format) == bytes);
    for (std::size_t size = 0; size < bytes.size(); ++size)
        CHECK_FALSE(read_packet(ByteView(bytes).first(size), sender, format));
    return std::get<Type>(packet.message);
}

TEST_CASE("packets as Chocolate Doom 3.0 sends them are read, and written the same") {
    const auto welcome =
        read_exactly<Welcome>("80000043686f636f6c61746520446f6f6d20332e302e300043484f434f4c4154455f444f4f4d5f3000");
    CHECK(welcome.program == "Chocolate Doom 3.0.0");
    CHECK(welcome.protocol == chocolate_protocol);

    const auto roster = read_exactly<Roster>(
        "000402000004000143686f63006c6f63616c20636c69656e7400476568003132372e302e302e313a3338363138000f9caf3cac3392deea"
        "003d3159a14f6156bd7a46daaf56c1dcc08a2e7668814811b2cab0cc7d52c101");
    CHECK(roster.players.at(0).name == "Choc");
    CHECK(roster.players.at(1).place == "127.0.0.1:38618");
    CHECK(roster.own_number == 1);
    CHECK(roster.digests.freedoom);

    const Settings settings = read_exactly<Start>("80050201010000000001010204010100000000ff0002010000").settings;
    CHECK(settings.skill == 2);
    CHECK(settings.coarse_turns);
    CHECK(settings.saved_game == -1);
    CHECK(settings.players == 2);

    const auto commands = read_exactly<OthersCommands>("00068c0200010114fe9800000114fd1b", {.coarse_turns = true});
    CHECK(commands.first == 0x8C);
    const TicCommand second = after_change({{.forward = 25}}, commands.tics.at(1).changes[0].value());
    CHECK(second == TicCommand{.command = {.forward = 25, .turn = -768}, .consistency = 0x1B});
    CHECK_FALSE(commands.tics[1].changes[1]);
}

TEST_CASE("packets in version 1 of the extension are still read") {
    const WireFormat extended{.extended = true};
    const auto hello = read_exactly<Hello>(
        "000056abe18c476568656e6e6120312e312e30000243484f434f4c4154455f444f4f4d5f3000474548454e4e415f31000201010004010f"
        "9caf3cac3392deea003d3159a14f6156bd7a46daaf56c1dcc08a2e7668814811b2cab0cc7d52c10047656800010166726565646f6f6d32"
        "2e7761640060ed6a90");
    CHECK(hello.records);
    CHECK(hello.files.at(0).name == "freedoom2.wad");
    const auto commands = read_exactly<OwnCommands>("00060507010096c4012c123401fc18", extended);
    CHECK(after_change({}, commands.tics.at(0).change) ==
          TicCommand{.command = {.turn = 300, .actions = 1, .look = -1000}, .checksum = 0x1234});
    CHECK(read_exactly<Chat>("8101004100686900", extended).text == "hi");
}

TEST_CASE("other engines get none of the extension's fields, and their own there are passed over") {
    const CommandChange change = change_between({}, {{.actions = 1, .look = 5}, 0xC3, 0, 7});
    CHECK(write_packet({OwnCommands{.tics = {{0, change}}}}) == from_hex("00060000010000203f"));
    const Packet crispy = read_packet(from_hex("00060000010000410a0102"), Sender::Client).value();
    CHECK(after_change({}, std::get<OwnCommands>(crispy.message).tics.at(0).change) == TicCommand{{.forward = 10}});
}

TEST_CASE("the largest packets that we write are small enough to be read") {
    const std::string text(1000, 'x');
    const WireFormat extended{.extended = true};
    const CommandChange change = change_between({}, {{1, 1, 1, 1, 1, 1}, 1, 1, 1});
    const game::Setup setup{.options = rules::default_options(rules::Compatibility::Mbf21), .map = "LONGNAME"};
    const std::vector<Message> from_server{
        Roster{.players = {max_players, {text, text, 0, true, text}}, .own_mismatch = text},
        OthersCommands{.tics = {most_tics_in_packet, {0, {change, change, change, change}}}},
        Start{.settings = {.players = max_players}, .setup = write_setup(setup)},
        Proposal{.setup = write_setup(setup), .beyond_vanilla = text}};
    for (const Message& message : from_server)
        CHECK(read_packet(write_packet({message, 0}, extended), Sender::Server, extended));
    const Hello hello{.program = text,
                      .protocols = {std::string(extended_protocol)},
                      .name = text,
                      .files = {most_listed_files, {text}}};
    CHECK(read_packet(write_packet({hello}), Sender::Client));
}

TEST_CASE("text from the network is one plain line, cut between characters") {
    CHECK(plain_text("a\x1b[31m\nb\xff\xe2\x80\xae!", 80) == "a [31m b  !");
    CHECK(plain_text("ééé", 5) == "éé");
    const Packet notice = read_packet(from_hex("000c410d0a4200"), Sender::Server).value();
    CHECK(std::get<Notice>(notice.message).text == "A  B");
}

TEST_CASE("chat that is typed as in Doom heeds backspace, and is heard only by whom it is for") {
    const auto hear = [](std::string_view bytes, int own_number) {
        ChatListener listener;
        std::string heard;
        for (const char byte : bytes) heard += listener.hear(byte, own_number);
        return heard;
    };
    CHECK(hear("\5hx\x7Fi\r", 0) == "hi");
    CHECK(hear("\2psst\r", 1) == "psst");
    CHECK(hear("\2psst\r", 2).empty());
}

TEST_CASE("the digest of Doom's own tables is the one that Chocolate Doom computes") {
    const Digests::Sha1 digest = describe_files(*arena_content()).digests.dehacked;
    CHECK(Bytes(digest.begin(), digest.end()) == from_hex("4fbed9ba4ae5ebea957aa149b51a119aaf03160d"));
    const auto patched = test::content_of(test::Iwad::Tiny, arenas().text("DEHACKED", "Thing 12\nHit points = 61\n"));
    CHECK(describe_mismatch(describe_files(*patched).digests, describe_files(*arena_content()).digests) != "");
}

}  // namespace
}  // namespace gehenna::net
