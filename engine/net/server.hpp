#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/datagram.hpp"
#include "net/relay.hpp"

namespace gehenna::net {

/// Gathers players in a lobby, relays their game, and takes new ones once all have left. It needs no files.
/// The first player to join is the host, who chooses the game and starts it.
class Server {
public:
    /// `program` is our name and version.
    explicit Server(std::string program) : program_(std::move(program)) {}

    void receive(const Datagram& datagram, Milliseconds now);
    /// Call it after each batch of packets, and at least every few tics.
    void update(Milliseconds now);
    /// Sends everyone away, once they have the tics so far. Go on updating until it `is_empty`.
    void shut_down(Milliseconds now);
    bool is_empty() const { return peers_.empty(); }

    std::vector<Datagram> take_output();
    /// Who joined and left, and why.
    std::vector<std::string> take_log() { return std::exchange(log_, {}); }

private:
    enum class Stage : std::uint8_t { Lobby, Launching, Playing };

    struct Peer {
        Address address;
        Hello hello;
        Connection connection;
        Milliseconds arrived_at = 0;
        /// It has answered our welcome. Until then its address may be forged, and it gets nothing else.
        bool joined = false;
        std::optional<Start> start;  ///< Once it is ready.
        bool has_proposal = false;
        Relay::Recipient tics;
        RateLimit chat{2};

        bool is_player() const { return joined && !hello.drone; }
    };

    // In server_lobby.cpp.
    void answer_stranger(const Address& address, const Message& message, Milliseconds now);
    std::string unused_name(const std::string& wanted) const;
    std::string reason_to_reject(const Hello& hello) const;
    Listing listing() const;
    void admit(Peer& peer, Milliseconds now);
    void handle_in_lobby(Peer& peer, const Message& message, Milliseconds now);
    void launch(Milliseconds now);
    void start_game(Milliseconds now);
    void send_rosters();

    void pass_on(const Chat& chat);
    void relay_tics(Milliseconds now);
    void remove_departed(Milliseconds now);
    void announce(const std::string& text);
    void dismiss(Peer& peer, const std::string& reason, Milliseconds now);
    void depart(Peer& peer, std::string_view how, Milliseconds now);
    void collect_output(Peer& peer);
    const Peer* host() const;
    int count_players() const;

    std::string program_;
    Stage stage_ = Stage::Lobby;
    Milliseconds launched_at_ = 0;
    std::vector<Peer> peers_;  ///< In order of arrival.
    std::optional<Proposal> proposal_;
    std::optional<Relay> relay_;

    struct Shutdown {
        Milliseconds deadline = 0;
        int last_tic = 0;
    };
    std::optional<Shutdown> shutdown_;

    RateLimit answers_to_strangers_{20};
    Repeater rosters_{second};
    Repeater holdup_notices_{3 * second};
    std::vector<Datagram> output_;
    std::vector<std::string> log_;
};

}  // namespace gehenna::net
