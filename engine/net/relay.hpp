#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "net/connection.hpp"
#include "net/tic_buffers.hpp"

namespace gehenna::net {

/// A server's work during a game: it gathers each player's commands, and passes a tic on to a peer as soon as it has
/// those of all the others. It never runs the game.
class Relay {
public:
    /// How far one peer has got.
    struct Recipient {
        std::optional<int> player;  ///< None for a drone.
        int sent = 0, received = 0;
        std::deque<int> packet_starts;  ///< The first new tic of each of the last few packets.
        RateLimit resends{40};
    };

    /// Who the game is waiting for.
    struct Holdup {
        int player = 0;
        Milliseconds length = 0;
    };

    Relay(const Settings& settings, Milliseconds now);

    /// Ignores a message that is not about tics.
    void receive(const Message& message, Recipient& from, Connection& connection, Milliseconds now);
    /// Sends a peer its new tics, and asks it for any that are missing.
    void serve(Recipient& to, Connection& connection, Milliseconds now);
    /// The player is out of the game from the first tic for which we have no command.
    void remove(int player, Milliseconds now);
    void forget_before(int tic);

    /// The first tic that lacks someone's command.
    int complete() const { return available_without({}); }
    Holdup holdup(Milliseconds now) const;

private:
    struct Player {
        TicInbox<OwnCommands::Tic> inbox;
        TicHistory<OwnCommands::Tic> commands;
        bool present = true;
    };

    int available_without(std::optional<int> left_out) const;
    void note_received(std::uint8_t lowest_byte, Recipient& by) const;
    void take_commands(const OwnCommands& commands, const Recipient& from, Milliseconds now);
    void send_tics(int first, int end, const Recipient& to, Connection& connection) const;

    std::vector<Player> players_;
    int extra_tics_;
    Milliseconds advanced_at_;
};

}  // namespace gehenna::net
