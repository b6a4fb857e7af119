#include "net/server.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/time.hpp"

namespace gehenna::net {
namespace {

/// For answering our welcome.
constexpr Milliseconds longest_handshake = 10 * second;
constexpr Milliseconds noticeable_holdup = 3 * second;
/// The game does not wait for a drone, and keeps no more than this for one.
constexpr int longest_backlog = 30_seconds;

}  // namespace

void Server::receive(const Datagram& datagram, Milliseconds now) {
    const auto peer =
        std::find_if(peers_.begin(), peers_.end(), [&](const Peer& known) { return known.address == datagram.peer; });
    const bool known = peer != peers_.end();
    std::optional<Packet> packet =
        read_packet(datagram.bytes, Sender::Client, known ? peer->connection.format : WireFormat{});
    if (!packet) return;
    if (!known) return answer_stranger(datagram.peer, packet->message, now);
    // Before it has joined, nothing but the answer to our welcome counts.
    if (!peer->joined && packet->sequence && peer->connection.state() == Connection::State::Open) return;

    const std::optional<Message> message = peer->connection.receive(std::move(*packet), now);
    if (!peer->joined && peer->connection.ping() && peer->connection.state() == Connection::State::Open)
        admit(*peer, now);
    if (!message || !peer->joined) return;
    if (const auto* chat = std::get_if<Chat>(&*message)) {
        if (!chat->text.empty() && peer->chat.allows(now)) pass_on({.speaker = peer->hello.name, .text = chat->text});
    } else if (relay_) {
        relay_->receive(*message, peer->tics, peer->connection, now);
    } else {
        handle_in_lobby(*peer, *message, now);
    }
}

void Server::update(Milliseconds now) {
    remove_departed(now);
    if (stage_ == Stage::Launching) {
        for (Peer& peer : peers_) {
            if (peer.joined && !peer.start && now - launched_at_ > silence_limit)
                dismiss(peer, "did not get ready", now);
        }
        start_game(now);
    }
    if (relay_) relay_tics(now);
    if (rosters_.due(now)) send_rosters();
    for (Peer& peer : peers_) {
        if (shutdown_ && (peer.tics.received >= shutdown_->last_tic || now > shutdown_->deadline))
            peer.connection.close(now);
        peer.connection.update(now);
    }
}

void Server::shut_down(Milliseconds now) {
    if (!shutdown_) shutdown_ = Shutdown{now + second, relay_ ? relay_->complete() : 0};
}

void Server::relay_tics(Milliseconds now) {
    const Relay::Holdup holdup = relay_->holdup(now);
    int oldest_needed = relay_->complete();
    for (Peer& peer : peers_) {
        if (!peer.joined) continue;
        if (peer.tics.player == holdup.player && holdup.length > silence_limit) {
            dismiss(peer, "timed out", now);
        } else if (relay_->complete() - peer.tics.received > longest_backlog) {
            dismiss(peer, "fell too far behind", now);
        } else {
            if (peer.tics.player == holdup.player && holdup.length > noticeable_holdup && holdup_notices_.due(now))
                announce("Waiting for " + peer.hello.name);
            relay_->serve(peer.tics, peer.connection, now);
            oldest_needed = std::min(oldest_needed, peer.tics.received);
        }
    }
    relay_->forget_before(oldest_needed);
}

void Server::remove_departed(Milliseconds now) {
    for (Peer& peer : peers_) {
        if (peer.joined && peer.connection.has_ended())
            depart(peer, peer.connection.state() == Connection::State::TimedOut ? "timed out" : "left", now);
        collect_output(peer);
    }
    std::erase_if(peers_, [&](const Peer& peer) {
        return peer.connection.has_ended() || (!peer.connection.ping() && now - peer.arrived_at > longest_handshake);
    });
    if (stage_ == Stage::Lobby || host() != nullptr) return;
    // Drones see the game out first.
    const int last_tic = relay_ ? relay_->complete() : 0;
    const auto is_watching = [&](const Peer& peer) { return peer.joined && peer.tics.received < last_tic; };
    if (std::any_of(peers_.begin(), peers_.end(), is_watching) && relay_->holdup(now).length < second) return;
    for (Peer& peer : peers_) {
        peer.joined = false;
        peer.connection.close(now);
    }
    log_.emplace_back("The game is over");
    stage_ = Stage::Lobby;
    relay_.reset();
}

void Server::dismiss(Peer& peer, const std::string& reason, Milliseconds now) {
    peer.connection.send_if_room(Notice{.text = peer.hello.name + ' ' + reason});
    peer.connection.close(now);
    depart(peer, reason, now);
}

void Server::depart(Peer& peer, std::string_view how, Milliseconds now) {
    const bool was_host = &peer == host();
    peer.joined = false;
    if (relay_ && peer.tics.player) relay_->remove(*peer.tics.player, now);
    if (was_host) proposal_.reset();
    const std::string text = fmt::format("{} {}", peer.hello.name, how);
    // In a game, the players see for themselves that one has gone.
    if (relay_ && how == "left") {
        log_.push_back(text);
    } else {
        announce(text);
    }
    rosters_.hasten();
}

void Server::announce(const std::string& text) {
    log_.push_back(text);
    for (Peer& peer : peers_) {
        if (peer.joined) peer.connection.send_if_room(Notice{.text = text});
    }
}

void Server::pass_on(const Chat& chat) {
    for (Peer& peer : peers_) {
        if (!peer.joined) continue;
        peer.connection.send_if_room(peer.connection.format.extended ? Message(chat)
                                                                     : Notice{.text = chat.speaker + ": " + chat.text});
    }
}

void Server::collect_output(Peer& peer) {
    for (Bytes& bytes : peer.connection.take_output()) output_.push_back({peer.address, std::move(bytes)});
}

std::vector<Datagram> Server::take_output() {
    for (Peer& peer : peers_) collect_output(peer);
    return std::exchange(output_, {});
}

const Server::Peer* Server::host() const {
    const auto found = std::find_if(peers_.begin(), peers_.end(), [](const Peer& peer) { return peer.is_player(); });
    return found == peers_.end() ? nullptr : &*found;
}

int Server::count_players() const {
    return static_cast<int>(std::count_if(peers_.begin(), peers_.end(), [](auto& peer) { return peer.is_player(); }));
}

}  // namespace gehenna::net
