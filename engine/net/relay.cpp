#include "net/relay.hpp"

#include <algorithm>
#include <climits>

namespace gehenna::net {
namespace {

/// Further than this past what a peer has, it could not tell a tic by its lowest byte.
constexpr int most_unreceived = 40;
/// How far a player's commands may run past the others' that it has.
constexpr int most_commands_ahead = 128;

}  // namespace

Relay::Relay(const Settings& settings, Milliseconds now)
    : players_(settings.players, Player{TicInbox<OwnCommands::Tic>(now)}),
      extra_tics_(std::min<int>(settings.extra_tics, most_extra_tics)),
      advanced_at_(now) {}

void Relay::receive(const Message& message, Recipient& from, Connection& connection, Milliseconds now) {
    if (const auto* commands = std::get_if<OwnCommands>(&message); commands && from.player) {
        note_received(commands->received, from);
        take_commands(*commands, from, now);
    } else if (const auto* received = std::get_if<Received>(&message)) {
        note_received(received->tic, from);
    } else if (const auto* resend = std::get_if<Resend>(&message)) {
        // More than was asked for, as a peer that has heard nothing does not know how much it lacks.
        const int first = std::max(resend->first, from.received);
        if (first < from.sent && from.resends.allows(now))
            send_tics(first, std::min(from.sent, first + most_tics_in_packet), from, connection);
    }
}

void Relay::note_received(std::uint8_t lowest_byte, Recipient& by) const {
    const int tic = whole_tic_number(lowest_byte, by.received);
    if (tic <= by.sent) by.received = std::max(by.received, tic);
}

void Relay::take_commands(const OwnCommands& commands, const Recipient& from, Milliseconds now) {
    const int complete_before = complete();
    Player& player = players_[*from.player];
    player.inbox.put(commands.first, commands.tics);
    while (player.commands.end() < from.received + most_commands_ahead) {
        const std::optional<OwnCommands::Tic> tic = player.inbox.take(now);
        if (!tic) break;
        player.commands.add(*tic);
    }
    if (complete() != complete_before) advanced_at_ = now;
}

void Relay::serve(Recipient& to, Connection& connection, Milliseconds now) {
    const int end = std::min(available_without(to.player), to.received + most_unreceived);
    while (to.sent < end) {
        // Tics often come in bunches, so it is whole packets that are repeated.
        to.packet_starts.push_back(to.sent);
        if (std::ssize(to.packet_starts) > 1 + extra_tics_) to.packet_starts.pop_front();
        to.sent = std::min(end, to.sent + most_tics_in_packet);
        send_tics(std::max({to.packet_starts.front(), to.received, to.sent - most_tics_in_packet}), to.sent, to,
                  connection);
    }
    if (!to.player) return;
    if (const std::optional<Resend> request = players_[*to.player].inbox.missing(now)) connection.send(*request);
}

void Relay::send_tics(int first, int end, const Recipient& to, Connection& connection) const {
    OthersCommands message{.first = static_cast<std::uint8_t>(first)};
    for (int number = first; number < end; ++number) {
        OthersCommands::Tic& tic = message.tics.emplace_back();
        for (int player = 0; player < std::ssize(players_); ++player) {
            const TicHistory<OwnCommands::Tic>& commands = players_[player].commands;
            if (player == to.player || !commands.has(number)) continue;
            tic.changes[player] = commands[number].change;
            tic.latency = std::max(tic.latency, commands[number].latency);
        }
    }
    connection.send(std::move(message));
}

int Relay::available_without(std::optional<int> left_out) const {
    int least = INT_MAX, most = 0;
    for (int player = 0; player < std::ssize(players_); ++player) {
        const int end = players_[player].commands.end();
        most = std::max(most, end);
        if (player != left_out && players_[player].present) least = std::min(least, end);
    }
    // A player with no one to wait for gets an empty tic for each command.
    return std::min(least, most);
}

void Relay::remove(int player, Milliseconds now) {
    players_[player].present = false;
    advanced_at_ = now;
}

void Relay::forget_before(int tic) {
    for (Player& player : players_) player.commands.forget_before(tic);
}

Relay::Holdup Relay::holdup(Milliseconds now) const {
    const auto progress = [](const Player& player) { return player.present ? player.commands.end() : INT_MAX; };
    const auto slowest = std::min_element(players_.begin(), players_.end(),
                                          [&](const Player& a, const Player& b) { return progress(a) < progress(b); });
    return {static_cast<int>(slowest - players_.begin()), now - advanced_at_};
}

}  // namespace gehenna::net
