#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/bytes.hpp"
#include "net/limits.hpp"
#include "net/tic_command.hpp"

// What clients and servers say to each other. docs/network.md tells in what order, and packet.cpp has the bytes.
// Members marked "extension" travel only between copies of Gehenna.

namespace gehenna::net {

inline constexpr std::string_view chocolate_protocol = "CHOCOLATE_DOOM_0";
inline constexpr std::string_view extended_protocol = "GEHENNA_1";

enum class Sender : std::uint8_t { Client, Server, Either };

template <std::uint16_t Number, Sender From>
struct MessageType {
    static constexpr std::uint16_t type = Number;
    static constexpr Sender sender = From;
};

/// Which game an IWAD is, by Chocolate Doom's numbers.
struct Iwad {
    enum class Mode : std::uint8_t { Shareware, Registered, Commercial, Retail, Unknown };
    enum class Mission : std::uint8_t { Doom, Doom2, Tnt, Plutonia, Chex, Hacx };

    Mode mode = Mode::Unknown;
    Mission mission = Mission::Doom;

    bool operator==(const Iwad&) const = default;
};

/// What Chocolate Doom compares in place of files. All zero where they are not known.
struct Digests {
    using Sha1 = std::array<std::uint8_t, 20>;

    Sha1 directory{}, dehacked{};
    bool freedoom = false;
};

struct LoadedFile {
    std::string name;
    std::uint32_t checksum = 0;
};

/// A game's settings, as far as Chocolate Doom knows them.
struct Settings {
    std::uint8_t dup = 1;  ///< How many tics each command is played for.
    std::uint8_t extra_tics =
        default_extra_tics;  ///< How many earlier commands each packet repeats, in case they were lost.
    std::uint8_t deathmatch = 0;
    bool no_monsters = false, fast = false, respawn = false;
    std::uint8_t episode = 1, map = 1;
    std::int8_t skill = 2;
    std::uint8_t game_version = 0;  ///< Of Doom.
    bool coarse_turns = false;      ///< Turns have one byte, as in most demos.
    bool evens_latency = true;      ///< Chocolate Doom's -oldsync clears it.
    std::uint32_t time_limit = 0;
    std::int8_t saved_game = -1;  ///< The slot that all are to load.
    std::uint8_t players = 1;
    std::int8_t own_number = 0;  ///< -1 for a drone.
    Bytes woof_rules;            ///< Woof adds the version and options of a demo's header.
};

/// Asks to join.
struct Hello : MessageType<0, Sender::Client> {
    std::string program;  ///< "Gehenna 1.1.0"
    std::vector<std::string> protocols;
    Iwad iwad;
    bool needs_coarse_turns = false;
    bool drone = false;  ///< It only watches.
    Digests digests;
    std::string name;
    bool records = false;           ///< Extension.
    std::vector<LoadedFile> files;  ///< Extension.

    bool speaks(std::string_view protocol) const {
        return std::find(protocols.begin(), protocols.end(), protocol) != protocols.end();
    }
};

struct Welcome : MessageType<0, Sender::Server> {
    std::string program, protocol;
};

struct Rejection : MessageType<2, Sender::Server> {
    std::string reason;
};

struct KeepAlive : MessageType<3, Sender::Either> {};

/// Who has joined.
struct Roster : MessageType<4, Sender::Server> {
    struct Player {
        std::string name;
        std::string place;       ///< Chocolate Doom's server gives an address here, and ours the ping.
        std::uint16_t ping = 0;  ///< Extension.
        bool extended = false;   ///< Extension.
        std::string mismatch;    ///< Extension: how this player's files differ from the host's.
    };

    std::vector<Player> players;
    std::uint8_t drones = 0, ready = 0;
    bool in_control = false;  ///< Whether the receiver is the host: the first player, who chooses the game.
    std::int8_t own_number = -1;
    Digests digests;           ///< The host's.
    std::string own_mismatch;  ///< Extension: for a drone, which is not among the players.
};

/// From a client: it is ready, and if it is the host, this is the game. From the server: the game begins.
struct Start : MessageType<5, Sender::Either> {
    Settings settings;
    bool demo_rules = false;  ///< Extension: someone records, or plays with another engine.
    Bytes setup;              ///< Extension: a whole `game::Setup`. If there is one, it says more than `settings`.
};

/// A player's commands. Here and below, a tic's number is only its lowest byte.
struct OwnCommands : MessageType<6, Sender::Client> {
    struct Tic {
        std::int16_t latency = 0;  ///< How long the sender lately waited for the others' commands.
        CommandChange change;
    };

    std::uint8_t received = 0;  ///< The sender has all of the others' commands before this tic.
    std::uint8_t first = 0;
    std::vector<Tic> tics;
};

/// The commands of all players but the receiver.
struct OthersCommands : MessageType<6, Sender::Server> {
    struct Tic {
        std::int16_t latency = 0;  ///< The greatest of theirs.
        std::array<std::optional<CommandChange>, max_players> changes;
    };

    std::uint8_t first = 0;
    std::vector<Tic> tics;
};

/// `OwnCommands::received`, from a client with no commands to send.
struct Received : MessageType<7, Sender::Client> {
    std::uint8_t tic = 0;
};

struct Goodbye : MessageType<8, Sender::Either> {};
struct GoodbyeHeard : MessageType<9, Sender::Either> {};

/// Answers a packet that was sent reliably.
struct Acknowledgement : MessageType<10, Sender::Either> {
    std::uint8_t next_sequence = 0;
};

struct Resend : MessageType<11, Sender::Either> {
    std::int32_t first = 0;
    std::uint8_t count = 0;
};

struct Notice : MessageType<12, Sender::Server> {
    std::string text;
};

/// Anyone may ask this of a server, and gets a `Listing`.
struct Query : MessageType<13, Sender::Client> {};

struct Listing : MessageType<14, Sender::Server> {
    std::string program;
    std::uint8_t stage = 0;  ///< 0 while it takes players.
    std::uint8_t players = 0, most_players = max_players;
    Iwad iwad;
    std::string description;
    std::vector<std::string> protocols;
};

/// The host closes the lobby.
struct Launch : MessageType<15, Sender::Client> {};

/// The lobby has closed. Each client answers with `Start`.
struct Launching : MessageType<15, Sender::Server> {
    std::uint8_t players = 0;
};

/// Extension: the game that the host has in mind, for the lobby to show.
struct Proposal : MessageType<256, Sender::Either> {
    Bytes setup;
    std::string beyond_vanilla;  ///< What of it other engines cannot play. Empty if they can.
};

/// Extension: chat from those who have no commands to put it in.
struct Chat : MessageType<257, Sender::Either> {
    std::string speaker;  ///< The server fills it in.
    std::string text;
};

/// One of a type that we do not know is `std::monostate`.
using Message = std::variant<std::monostate, Hello, Welcome, Rejection, KeepAlive, Roster, Start, OwnCommands,
                             OthersCommands, Received, Goodbye, GoodbyeHeard, Acknowledgement, Resend, Notice, Query,
                             Listing, Launch, Launching, Proposal, Chat>;

}  // namespace gehenna::net
