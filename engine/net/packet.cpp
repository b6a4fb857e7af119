#include "net/packet.hpp"

#include <type_traits>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "net/limits.hpp"

// Each `layout` gives a message's bytes once, for a `PacketWriter` and a `PacketReader` alike. Numbers are big-endian.

namespace gehenna::net {
namespace {

constexpr std::uint16_t reliable_bit = 0x8000;
constexpr std::uint32_t hello_magic = 0x56ABE18C;
constexpr std::size_t most_protocols = 16;
constexpr std::size_t longest_setup = 1100;
constexpr std::size_t longest_woof_rules = 128;

struct PacketWriter {
    WireFormat format;
    ByteWriter out;

    template <class... Numbers>
    void operator()(Numbers... numbers) {
        (out.big_endian(static_cast<std::uint64_t>(numbers), sizeof(numbers)), ...);
    }
    void text(const std::string& text, std::size_t longest) {
        out.text(plain_text(text, longest));
        out.u8(0);
    }
    void bytes(std::span<std::uint8_t> bytes) { out.append(bytes); }
    void rest(Bytes& bytes, std::size_t /*longest*/) { out.append(bytes); }
    void require(bool /*condition*/) {}
};

struct PacketReader {
    WireFormat format;
    ByteReader in;
    bool sound = true;

    template <class... Numbers>
    void operator()(Numbers&... numbers) {
        ((numbers = static_cast<Numbers>(in.big_endian(sizeof(numbers)))), ...);
    }
    void text(std::string& text, std::size_t longest) {
        std::string raw;
        while (const std::uint8_t byte = in.u8()) raw += static_cast<char>(byte);
        text = plain_text(raw, longest);
    }
    void bytes(std::span<std::uint8_t> bytes) {
        const ByteView taken = in.take(bytes.size());
        std::copy(taken.begin(), taken.end(), bytes.begin());
    }
    void rest(Bytes& into, std::size_t longest) {
        into.resize(std::min(in.remaining(), longest));
        bytes(into);
    }
    void require(bool condition) { sound &= condition; }
};

/// The length of a list, whose items come later.
template <class Count = std::uint8_t>
void length_of(auto& wire, auto& list, std::size_t most) {
    auto count = static_cast<Count>(list.size());
    wire(count);
    wire.require(count <= most);
    list.resize(std::min<std::size_t>(count, most));
}

/// A value that we always write, and do not need when we read.
void unused_byte(auto& wire, std::uint8_t value = 0) {
    wire(value);
}

void protocol_list(auto& wire, std::vector<std::string>& protocols) {
    length_of(wire, protocols, most_protocols);
    for (std::string& protocol : protocols) wire.text(protocol, longest_name);
}

void setup_bytes(auto& wire, Bytes& setup) {
    length_of<std::uint16_t>(wire, setup, longest_setup);
    wire.bytes(setup);
}

void layout(auto& wire, CommandChange& change) {
    using enum CommandChange::Field;
    TicCommand& values = change.values;
    const auto keep_to_format = [&] {
        if (wire.format.extended) return;
        change.fields.remove(Checksum);
        change.fields.remove(ActionsAndLook);
        // Other engines take such a byte for the number of the player who is spoken to.
        if (values.chat > INT8_MAX) values.chat = '?';
    };
    keep_to_format();
    wire(change.fields.bits);
    if (change.fields.has(Forward)) wire(values.command.forward);
    if (change.fields.has(Strafe)) wire(values.command.strafe);
    if (change.fields.has(Turn) && wire.format.coarse_turns) {
        auto high_byte = static_cast<std::int8_t>(values.command.turn >> 8);
        wire(high_byte);
        values.command.turn = static_cast<std::int16_t>(high_byte * 256);
    } else if (change.fields.has(Turn)) {
        wire(values.command.turn);
    }
    if (change.fields.has(Buttons)) wire(values.command.buttons);
    if (change.fields.has(Consistency)) wire(values.consistency);
    if (change.fields.has(CommandChange::Field::Chat)) wire(values.chat);
    // Other engines have fields of these two sizes for Heretic and Strife.
    if (change.fields.has(Checksum)) wire(values.checksum.emplace(values.checksum.value_or(0)));
    if (change.fields.has(ActionsAndLook)) wire(values.command.actions, values.command.look);
    keep_to_format();
}

void layout(auto& wire, Hello& hello) {
    std::uint32_t magic = hello_magic;
    wire(magic);
    wire.require(magic == hello_magic);
    wire.text(hello.program, longest_name);
    protocol_list(wire, hello.protocols);
    wire(hello.iwad.mode, hello.iwad.mission, hello.needs_coarse_turns, hello.drone);
    unused_byte(wire, max_players);
    wire(hello.digests.freedoom);
    wire.bytes(hello.digests.directory);
    wire.bytes(hello.digests.dehacked);
    unused_byte(wire);  // Hexen's player class.
    wire.text(hello.name, longest_name);
    if (!hello.speaks(extended_protocol)) return;
    wire(hello.records);
    length_of(wire, hello.files, most_listed_files);
    for (LoadedFile& file : hello.files) {
        wire.text(file.name, longest_name);
        wire(file.checksum);
    }
}

void layout(auto& wire, Welcome& welcome) {
    wire.text(welcome.program, longest_name);
    wire.text(welcome.protocol, longest_name);
}

void layout(auto& wire, Rejection& rejection) {
    wire.text(rejection.reason, longest_notice);
}

void layout(auto& wire, Roster& roster) {
    length_of(wire, roster.players, max_players);
    wire(roster.drones, roster.ready);
    unused_byte(wire, max_players);
    wire(roster.in_control, roster.own_number);
    wire.require(roster.own_number >= -1 && roster.own_number < std::ssize(roster.players));
    for (Roster::Player& player : roster.players) {
        wire.text(player.name, longest_name);
        wire.text(player.place, longest_name);
    }
    wire.bytes(roster.digests.directory);
    wire.bytes(roster.digests.dehacked);
    wire(roster.digests.freedoom);
    if (!wire.format.extended) return;
    for (Roster::Player& player : roster.players) {
        wire(player.ping, player.extended);
        wire.text(player.mismatch, longest_notice);
    }
    wire.text(roster.own_mismatch, longest_notice);
}

void layout(auto& wire, Start& start) {
    Settings& settings = start.settings;
    wire(settings.dup, settings.extra_tics, settings.deathmatch, settings.no_monsters, settings.fast, settings.respawn,
         settings.episode, settings.map, settings.skill, settings.game_version, settings.coarse_turns,
         settings.evens_latency, settings.time_limit, settings.saved_game);
    unused_byte(wire);  // Strife's random item placement.
    wire(settings.players, settings.own_number);
    wire.require(settings.dup > 0 && settings.players > 0 && settings.players <= max_players &&
                 settings.own_number >= -1 && settings.own_number < settings.players);
    for (int player = 0; player < settings.players; ++player) unused_byte(wire);  // Hexen's player classes.
    if (wire.format.extended) {
        wire(start.demo_rules);
        setup_bytes(wire, start.setup);
    }
    wire.rest(settings.woof_rules, longest_woof_rules);
}

void layout(auto& wire, OwnCommands& commands) {
    wire(commands.received, commands.first);
    length_of(wire, commands.tics, UINT8_MAX);
    for (OwnCommands::Tic& tic : commands.tics) {
        wire(tic.latency);
        layout(wire, tic.change);
    }
}

void layout(auto& wire, OthersCommands& commands) {
    wire(commands.first);
    length_of(wire, commands.tics, UINT8_MAX);
    for (OthersCommands::Tic& tic : commands.tics) {
        std::uint8_t present = 0;
        for (int player = 0; player < max_players; ++player) present |= (tic.changes[player] ? 1 : 0) << player;
        wire(tic.latency, present);
        wire.require(present >> max_players == 0);
        for (int player = 0; player < max_players; ++player) {
            std::optional<CommandChange>& change = tic.changes[player];
            if ((present >> player & 1) != 0) layout(wire, change ? *change : change.emplace());
        }
    }
}

void layout(auto& wire, Received& received) {
    wire(received.tic);
}

void layout(auto& wire, Acknowledgement& acknowledgement) {
    wire(acknowledgement.next_sequence);
}

void layout(auto& wire, Resend& resend) {
    wire(resend.first, resend.count);
    wire.require(resend.first >= 0 && resend.first < INT32_MAX - UINT8_MAX);
}

void layout(auto& wire, Notice& notice) {
    wire.text(notice.text, longest_notice);
}

void layout(auto& wire, Listing& listing) {
    wire.text(listing.program, longest_name);
    wire(listing.stage, listing.players, listing.most_players, listing.iwad.mode, listing.iwad.mission);
    wire.text(listing.description, longest_chat);
    protocol_list(wire, listing.protocols);
}

void layout(auto& wire, Launching& launching) {
    wire(launching.players);
}

void layout(auto& wire, Proposal& proposal) {
    wire.require(wire.format.extended);
    setup_bytes(wire, proposal.setup);
    wire.text(proposal.beyond_vanilla, longest_chat);
}

void layout(auto& wire, Chat& chat) {
    wire.require(wire.format.extended);
    wire.text(chat.speaker, longest_name);
    wire.text(chat.text, longest_chat);
}

template <class Empty>
requires std::is_empty_v<Empty>
void layout(auto& /*wire*/, Empty& /*message*/) {}

template <class... Known>
void choose_type(std::variant<std::monostate, Known...>& message, int type, Sender sender) {
    const auto try_type = [&]<class Type>(std::type_identity<Type>) {
        if (Type::type == type && (Type::sender == sender || Type::sender == Sender::Either)) message = Type{};
    };
    (try_type(std::type_identity<Known>{}), ...);
}

}  // namespace

Bytes write_packet(Packet packet, WireFormat format) {
    PacketWriter wire{format};
    const auto write = [&]<class Type>(Type& message) {
        if constexpr (!std::is_same_v<Type, std::monostate>) {
            wire(static_cast<std::uint16_t>(Type::type | (packet.sequence ? reliable_bit : 0)));
            if (packet.sequence) wire(*packet.sequence);
            layout(wire, message);
        }
    };
    std::visit(write, packet.message);
    return std::move(wire.out.bytes);
}

std::optional<Packet> read_packet(ByteView bytes, Sender sender, WireFormat format) {
    if (bytes.size() > longest_packet) return std::nullopt;
    PacketReader wire{format, ByteReader(bytes)};
    Packet packet;
    std::uint16_t type = 0;
    wire(type);
    if ((type & reliable_bit) != 0) wire(packet.sequence.emplace());
    choose_type(packet.message, type & ~reliable_bit, sender);
    std::visit([&](auto& message) { layout(wire, message); }, packet.message);
    if (!wire.sound || wire.in.overran()) return std::nullopt;
    return packet;
}

std::string plain_text(std::string_view text, std::size_t longest) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const std::size_t length = plain.size();
        append_character(plain, is_visible(character) ? character : U' ');
        if (plain.size() <= longest) continue;
        plain.resize(length);
        break;
    }
    return std::string(trim(plain));
}

}  // namespace gehenna::net
