#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "net/limits.hpp"
#include "net/packet.hpp"

namespace gehenna::net {

/// One end of the link between a client and a server. It delivers the messages that must arrive, once and in order;
/// measures the ping; and notices when the other end has gone.
class Connection {
public:
    enum class State : std::uint8_t { Open, Closing, Closed, TimedOut };

    explicit Connection(Milliseconds now) : heard_at_(now) {}

    WireFormat format;

    void send(Message message);
    void send_reliably(Message message);
    /// The same, unless many are waiting already. For chat and notices, of which there could be any number.
    void send_if_room(Message message);
    /// Returns the message, unless it is a repeat or concerns only the connection.
    std::optional<Message> receive(Packet packet, Milliseconds now);
    void update(Milliseconds now);
    /// Delivers what is waiting, and says goodbye.
    void close(Milliseconds now);
    std::vector<Bytes> take_output() { return std::exchange(output_, {}); }

    State state() const { return state_; }
    bool has_ended() const { return state_ == State::Closed || state_ == State::TimedOut; }
    /// The round trip, once the other end has acknowledged anything.
    std::optional<Milliseconds> ping() const;

private:
    void acknowledged(std::uint8_t next_sequence, Milliseconds now);
    void send_first_waiting(Milliseconds now);

    State state_ = State::Open;
    std::vector<Bytes> output_;
    Milliseconds heard_at_;
    Milliseconds closing_since_ = 0;

    std::deque<Message> waiting_;  ///< Only the first is in flight: Chocolate Doom drops any that comes early.
    std::optional<Milliseconds> first_sent_at_;
    std::uint8_t sending_sequence_ = 0, expected_sequence_ = 0;
    Repeater retry_{second / 4};
    Repeater keep_alive_{second};
    std::deque<Milliseconds> round_trips_;  ///< The latest few.
};

}  // namespace gehenna::net
