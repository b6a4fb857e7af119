#include "net/connection.hpp"

#include <algorithm>

namespace gehenna::net {
namespace {

constexpr std::size_t most_waiting = 16;
constexpr std::size_t round_trips_kept = 5;
/// While closing: how long to try with what is waiting, and how long in all.
constexpr Milliseconds longest_flush = second, longest_closing = 2 * second;

}  // namespace

void Connection::send(Message message) {
    output_.push_back(write_packet({std::move(message)}, format));
}

void Connection::send_reliably(Message message) {
    if (state_ == State::Open) waiting_.push_back(std::move(message));
}

void Connection::send_if_room(Message message) {
    if (waiting_.size() < most_waiting) send_reliably(std::move(message));
}

std::optional<Message> Connection::receive(Packet packet, Milliseconds now) {
    if (has_ended()) return std::nullopt;
    heard_at_ = now;
    if (packet.sequence) {
        const bool is_next = *packet.sequence == expected_sequence_;
        if (is_next) ++expected_sequence_;
        send(Acknowledgement{.next_sequence = expected_sequence_});
        if (!is_next) return std::nullopt;
    }
    if (const auto* acknowledgement = std::get_if<Acknowledgement>(&packet.message)) {
        acknowledged(acknowledgement->next_sequence, now);
    } else if (std::holds_alternative<Goodbye>(packet.message)) {
        send(GoodbyeHeard{});
        state_ = State::Closed;
    } else if (std::holds_alternative<GoodbyeHeard>(packet.message)) {
        if (state_ == State::Closing) state_ = State::Closed;
    } else if (state_ == State::Open) {
        return std::move(packet.message);
    }
    return std::nullopt;
}

void Connection::acknowledged(std::uint8_t next_sequence, Milliseconds now) {
    if (!first_sent_at_ || next_sequence != static_cast<std::uint8_t>(sending_sequence_ + 1)) return;
    round_trips_.push_back(now - *std::exchange(first_sent_at_, std::nullopt));
    if (round_trips_.size() > round_trips_kept) round_trips_.pop_front();
    sending_sequence_ = next_sequence;
    waiting_.pop_front();
    retry_.hasten();
}

void Connection::update(Milliseconds now) {
    if (state_ == State::Open && now - heard_at_ > silence_limit) state_ = State::TimedOut;
    if (state_ == State::Closing && now - closing_since_ > longest_closing) state_ = State::Closed;
    if (has_ended()) return;

    // Sent reliably, it draws an answer from any engine, and so measures the ping.
    if (waiting_.empty() && keep_alive_.due(now)) send_reliably(KeepAlive{});
    if (state_ == State::Closing && (waiting_.empty() || now - closing_since_ > longest_flush)) {
        if (retry_.due(now)) send(Goodbye{});
    } else if (!waiting_.empty() && retry_.due(now)) {
        send_first_waiting(now);
    }
}

void Connection::send_first_waiting(Milliseconds now) {
    first_sent_at_ = first_sent_at_.value_or(now);
    output_.push_back(write_packet({waiting_.front(), sending_sequence_}, format));
}

void Connection::close(Milliseconds now) {
    if (state_ != State::Open) return;
    state_ = State::Closing;
    closing_since_ = now;
}

std::optional<Milliseconds> Connection::ping() const {
    // The least, since one that had to be sent again took longer than a round trip.
    if (round_trips_.empty()) return std::nullopt;
    return *std::min_element(round_trips_.begin(), round_trips_.end());
}

}  // namespace gehenna::net
