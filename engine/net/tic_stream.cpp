#include "net/tic_stream.hpp"

#include <algorithm>

#include "core/time.hpp"

namespace gehenna::net {
namespace {

constexpr int commands_kept = 128;
constexpr std::size_t most_ready = 128;
/// A drone keeps this many tics in hand, so that one which comes late does not show.
constexpr double drone_reserve = 2;
/// A clock that is off makes up the difference in about this time. Any quicker, and the players' clocks would swing.
constexpr double settling_time = 3 * second;
constexpr double slowest_pace = 0.85, fastest_pace = 1.5;

}  // namespace

TicStream::TicStream(const Settings& settings, Milliseconds now)
    : drone_(settings.own_number < 0),
      extra_tics_(std::min<int>(settings.extra_tics, most_extra_tics)),
      tic_length_(static_cast<double>(second * settings.dup) / tics_per_second),
      inbox_(now),
      repeats_(static_cast<Milliseconds>(tic_length_) + second / 15) {}

void TicStream::send(const TicCommand& command, Connection& connection, Milliseconds now) {
    sent_.add({change_between(std::exchange(last_sent_, command), command), now});
    sent_.forget_before(sent_.end() - commands_kept);
    repeat_last(connection, now);
}

void TicStream::send_tics(int first, int end, Connection& connection, Milliseconds now) {
    first = std::max(first, sent_.first());
    end = std::min({end, sent_.end(), first + most_tics_in_packet});
    if (first >= end) return;
    repeats_.postpone(now);
    OwnCommands message{.received = static_cast<std::uint8_t>(inbox_.next()),
                        .first = static_cast<std::uint8_t>(first)};
    const auto latency = static_cast<std::int16_t>(std::clamp<Milliseconds>(latency_, 0, INT16_MAX));
    for (int tic = first; tic < end; ++tic) message.tics.push_back({latency, sent_[tic].change});
    connection.send(std::move(message));
}

void TicStream::receive(const Message& message, Connection& connection, Milliseconds now) {
    if (const auto* commands = std::get_if<OthersCommands>(&message); commands && !commands->tics.empty()) {
        note_latency(*commands, now);
        inbox_.put(commands->first, commands->tics);
        unpack(now);
    } else if (const auto* resend = std::get_if<Resend>(&message); resend && resends_.allows(now)) {
        send_tics(resend->first, sent_.end(), connection, now);
    }
}

void TicStream::note_latency(const OthersCommands& commands, Milliseconds now) {
    // Only the last tic of a packet was sent at once.
    const int tic = whole_tic_number(commands.first, inbox_.next()) + static_cast<int>(commands.tics.size()) - 1;
    if (tic <= newest_heard_ || tic < sent_.first()) return;
    newest_heard_ = tic;
    latency_ = sent_.has(tic) ? now - sent_[tic].at : static_cast<Milliseconds>((sent_.end() - tic) * tic_length_);
    const OthersCommands::Tic& theirs = commands.tics.back();
    const bool alone = std::none_of(theirs.changes.begin(), theirs.changes.end(),
                                    [](const auto& change) { return change.has_value(); });
    constexpr double share_of_newest = 1.0 / 8;
    excess_latency_ +=
        ((alone ? 0 : static_cast<double>(latency_ - theirs.latency)) - excess_latency_) * share_of_newest;
}

void TicStream::unpack(Milliseconds now) {
    while (ready_.size() < most_ready) {
        const std::optional<OthersCommands::Tic> tic = inbox_.take(now);
        if (!tic) return;
        TicCommands& commands = ready_.emplace_back();
        for (int player = 0; player < max_players; ++player) {
            if (const std::optional<CommandChange>& change = tic->changes[player])
                commands[player] = last_received_[player] = after_change(last_received_[player], *change);
        }
    }
}

void TicStream::update(Connection& connection, Milliseconds now) {
    unpack(now);
    if (const std::optional<Resend> request = inbox_.missing(now)) connection.send(*request);
    // While nothing new goes out, the server may be waiting for something that was lost.
    if (repeats_.due(now)) repeat_last(connection, now);
}

void TicStream::repeat_last(Connection& connection, Milliseconds now) {
    if (sent_.end() == 0) return connection.send(Received{.tic = static_cast<std::uint8_t>(inbox_.next())});
    send_tics(sent_.end() - 1 - extra_tics_, sent_.end(), connection, now);
}

std::optional<TicCommands> TicStream::take() {
    if (ready_.empty()) return std::nullopt;
    const TicCommands commands = ready_.front();
    ready_.pop_front();
    return commands;
}

double TicStream::pace() const {
    const double ahead = drone_ ? (drone_reserve - static_cast<double>(ready_.size())) * tic_length_ : excess_latency_;
    return std::clamp(1 - ahead / settling_time, slowest_pace, fastest_pace);
}

}  // namespace gehenna::net
