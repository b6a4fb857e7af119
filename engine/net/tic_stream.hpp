#pragma once

#include <deque>

#include "net/connection.hpp"
#include "net/tic_buffers.hpp"

namespace gehenna::net {

/// A client's work during a game: its own commands go out, and the others' come in, whole and in order.
class TicStream {
public:
    TicStream(const Settings& settings, Milliseconds now);

    void send(const TicCommand& command, Connection& connection, Milliseconds now);
    /// Ignores a message that is not about tics.
    void receive(const Message& message, Connection& connection, Milliseconds now);
    void update(Connection& connection, Milliseconds now);
    /// Sends our last packet again.
    void repeat_last(Connection& connection, Milliseconds now);
    /// The other players' commands for the next tic.
    std::optional<TicCommands> take();

    /// Whether the others' commands have come for every tic for which we sent ours.
    bool is_answered() const { return inbox_.next() >= sent_.end(); }
    /// How fast our clock should run, where 1 is normal, so that all players wait alike for each other's commands.
    double pace() const;

private:
    struct Sent {
        CommandChange change;
        Milliseconds at = 0;
    };

    void send_tics(int first, int end, Connection& connection, Milliseconds now);
    void note_latency(const OthersCommands& commands, Milliseconds now);
    void unpack(Milliseconds now);

    bool drone_;
    int extra_tics_;
    double tic_length_;  ///< In milliseconds, with -dup.

    TicHistory<Sent> sent_;
    TicCommand last_sent_;
    RateLimit resends_{40};

    TicInbox<OthersCommands::Tic> inbox_;
    std::array<TicCommand, max_players> last_received_;
    std::deque<TicCommands> ready_;
    Repeater repeats_;

    int newest_heard_ = -1;
    Milliseconds latency_ = 0;
    double excess_latency_ = 0;  ///< Over the others' worst, smoothed. Positive means that our clock is ahead.
};

}  // namespace gehenna::net
