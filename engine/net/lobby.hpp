#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/setup.hpp"

// What a client knows of the game that it has joined, for showing. All text in here is one plain line.

namespace gehenna::net {

enum class Stage : std::uint8_t {
    Connecting,
    Waiting,   ///< In the lobby, for the host to start.
    Starting,  ///< For everyone to be ready.
    Playing,
    Ended,
};

struct Lobby {
    struct Player {
        std::string name;
        std::optional<int> ping;  ///< To the server, in milliseconds. Other engines' servers tell of no one's.
        /// How this player's files differ from the host's, to follow the name: "lacks mm.wad". Empty if they do not.
        std::string mismatch;
    };

    Stage stage = Stage::Connecting;
    std::string server;             ///< Its program: "Chocolate Doom 3.0.1".
    std::vector<Player> players;    ///< By player number. Those who leave a game keep their places.
    std::optional<int> own_number;  ///< None for a drone.
    int drones = 0;
    bool is_host = false;  ///< We choose the game, and start it.
    /// The game that the host has in mind. Other engines do not tell before it starts.
    std::optional<game::Setup> setup;
    std::string obstacle;  ///< For the host: why the game cannot start. Empty if it can.
    std::string ending;    ///< Why it has `Ended`. Empty if we left.
};

/// Something that a player said, or a notice.
struct ChatLine {
    std::string speaker;  ///< Empty for a notice.
    std::string text;

    std::string whole() const { return speaker.empty() ? text : speaker + ": " + text; }
};

}  // namespace gehenna::net
