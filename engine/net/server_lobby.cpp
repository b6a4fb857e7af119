// What a server does before a game begins.

#include <algorithm>

#include <fmt/core.h>

#include "net/identity.hpp"
#include "net/server.hpp"
#include "net/woof.hpp"

namespace gehenna::net {

void Server::answer_stranger(const Address& address, const Message& message, Milliseconds now) {
    const auto* hello = std::get_if<Hello>(&message);
    if (!hello && !std::holds_alternative<Query>(message)) return;
    if (shutdown_ || !answers_to_strangers_.allows(now)) return;
    if (!hello) return output_.push_back({address, write_packet({listing()})});

    const std::string reason = peers_.size() < most_peers ? reason_to_reject(*hello) : "The server is full";
    if (!reason.empty()) return output_.push_back({address, write_packet({Rejection{.reason = reason}})});
    const std::string name = unused_name(hello->name.empty() ? "Player" : hello->name);
    Peer& peer = peers_.emplace_back(Peer{address, *hello, Connection(now), now});
    peer.hello.name = name;
    if (is_woof(hello->program)) peer.hello.digests = {};
    const bool extended = hello->speaks(extended_protocol);
    peer.connection.format.extended = extended;
    peer.connection.send_reliably(
        Welcome{.program = program_, .protocol = std::string(extended ? extended_protocol : chocolate_protocol)});
}

std::string Server::unused_name(const std::string& wanted) const {
    constexpr std::size_t room_for_number = 3;
    std::string name = wanted;
    const auto has_it = [&](const Peer& peer) { return peer.hello.name == name; };
    for (int number = 2; std::any_of(peers_.begin(), peers_.end(), has_it); ++number)
        name = fmt::format("{} {}", plain_text(wanted, longest_name - room_for_number), number);
    return name;
}

std::string Server::reason_to_reject(const Hello& hello) const {
    const bool extended = hello.speaks(extended_protocol);
    if (!extended && !hello.speaks(chocolate_protocol))
        return fmt::format("The server is {}, which has no protocol in common with {}", program_, hello.program);
    if (name_of(hello.iwad).empty()) return "The server is only for Doom";
    if (stage_ != Stage::Lobby) return "The game has already begun";
    if (!hello.drone && count_players() == max_players) return "The game is full";
    const auto is_present = [](const Peer& peer) { return peer.joined; };
    const auto first = std::find_if(peers_.begin(), peers_.end(), is_present);
    if (first != peers_.end() && first->hello.iwad != hello.iwad)
        return fmt::format("The game is {}, and your IWAD is {}", name_of(first->hello.iwad), name_of(hello.iwad));
    if (!extended && proposal_ && !proposal_->beyond_vanilla.empty())
        return "Only Gehenna can join, as the game has " + proposal_->beyond_vanilla;
    return {};
}

Listing Server::listing() const {
    const Peer* first = host();
    return {.program = program_,
            .stage = static_cast<std::uint8_t>(stage_),
            .players = static_cast<std::uint8_t>(count_players()),
            .iwad = first ? first->hello.iwad : Iwad{},
            .description = first ? first->hello.name + "'s game" : "Empty server",
            .protocols = {std::string(chocolate_protocol), std::string(extended_protocol)}};
}

void Server::admit(Peer& peer, Milliseconds now) {
    // Another may have taken the last place meanwhile.
    if (const std::string reason = reason_to_reject(peer.hello); !reason.empty()) {
        peer.connection.send_reliably(Notice{.text = reason});
        return peer.connection.close(now);
    }
    announce(peer.hello.name + (peer.hello.drone ? " is watching" : " joined"));
    peer.joined = true;
    rosters_.hasten();
}

void Server::handle_in_lobby(Peer& peer, const Message& message, Milliseconds now) {
    const bool may_choose = &peer == host() && stage_ == Stage::Lobby;
    if (const auto* proposal = std::get_if<Proposal>(&message); proposal && may_choose) {
        proposal_ = *proposal;
        for (Peer& other : peers_) other.has_proposal = false;
    } else if (std::holds_alternative<Launch>(message) && may_choose) {
        launch(now);
    } else if (const auto* start = std::get_if<Start>(&message); start && stage_ == Stage::Launching) {
        peer.start = *start;
    }
}

void Server::launch(Milliseconds now) {
    for (Peer& peer : peers_) {
        if (peer.joined && !peer.connection.format.extended && proposal_ && !proposal_->beyond_vanilla.empty())
            dismiss(peer, "cannot play a game with " + proposal_->beyond_vanilla, now);
    }
    stage_ = Stage::Launching;
    launched_at_ = now;
    for (Peer& peer : peers_) {
        if (peer.joined)
            peer.connection.send_reliably(Launching{.players = static_cast<std::uint8_t>(count_players())});
    }
}

void Server::start_game(Milliseconds now) {
    const auto anyone = [&](auto test) {
        return std::any_of(peers_.begin(), peers_.end(), [&](const Peer& peer) { return peer.joined && test(peer); });
    };
    if (host() == nullptr || anyone([](const Peer& peer) { return !peer.start; })) return;
    Start start = *host()->start;
    Settings& settings = start.settings;
    settings.players = static_cast<std::uint8_t>(count_players());
    settings.coarse_turns = anyone([](const Peer& peer) { return peer.hello.needs_coarse_turns; });
    start.demo_rules = anyone([](const Peer& peer) { return peer.hello.records || !peer.connection.format.extended; });
    int players = 0;
    for (Peer& peer : peers_) {
        if (!peer.joined) continue;
        if (peer.is_player()) peer.tics.player = players++;
        settings.own_number = static_cast<std::int8_t>(peer.tics.player.value_or(-1));
        peer.connection.format.coarse_turns = settings.coarse_turns;
        Start its_own = start;
        if (is_woof(peer.hello.program)) add_woof_rules(its_own.settings);
        peer.connection.send_reliably(std::move(its_own));
    }
    stage_ = Stage::Playing;
    relay_.emplace(settings, now);
    log_.push_back(fmt::format("A game of {} has begun", players));
}

void Server::send_rosters() {
    const Peer* first = host();
    const auto mismatch_of = [&](const Peer& peer) {
        return first && !relay_ ? describe_mismatch(peer.hello, first->hello) : "";
    };
    Roster roster;
    for (const Peer& peer : peers_) {
        if (peer.joined && peer.hello.drone) ++roster.drones;
        if (!peer.is_player()) continue;
        if (peer.start) ++roster.ready;
        // In a game, those who have left keep their places.
        roster.players.resize(peer.tics.player.value_or(roster.players.size()));
        const auto ping = static_cast<std::uint16_t>(std::min(peer.connection.ping().value_or(0), silence_limit));
        roster.players.push_back(
            {peer.hello.name, fmt::format("{} ms", ping), ping, peer.connection.format.extended, mismatch_of(peer)});
    }
    int number = 0;
    for (Peer& peer : peers_) {
        const bool extended = peer.connection.format.extended;
        if (!peer.joined || (relay_ && !extended)) continue;
        roster.in_control = &peer == first;
        roster.own_number = static_cast<std::int8_t>(peer.hello.drone ? -1 : peer.tics.player.value_or(number++));
        roster.digests = first ? first->hello.digests : peer.hello.digests;
        roster.own_mismatch = mismatch_of(peer);
        peer.connection.send(roster);
        if (extended && proposal_ && !std::exchange(peer.has_proposal, true)) peer.connection.send_if_room(*proposal_);
    }
}

}  // namespace gehenna::net
