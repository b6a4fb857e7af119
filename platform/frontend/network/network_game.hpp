#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "frontend/network/hosting.hpp"
#include "net/client.hpp"

namespace gehenna::frontend {

/// "example.org" or "10.0.0.7:2343". Throws `Refusal`.
Address find_server(std::string_view host_and_port, std::uint16_t usual_port);

/// Our part in a network game, from the lobby on: a client with its socket, and the server too if we host.
class NetworkGame {
public:
    /// Hosts on that port. Throws `Refusal`.
    NetworkGame(std::uint16_t port, std::shared_ptr<const game::Content> content, net::JoinRequest request);
    /// Joins that server. Throws `Refusal`.
    NetworkGame(Address server, std::shared_ptr<const game::Content> content, net::JoinRequest request);
    ~NetworkGame() { leave(); }

    /// For the lobby and chat: `propose`, `start` and `say`.
    net::Client& client() { return client_; }
    const net::Lobby& lobby() const { return client_.lobby(); }
    /// The latest lines of chat and notices, the oldest first.
    const std::deque<net::ChatLine>& chat() const { return chat_; }
    /// How many have ever been added to it.
    int lines_heard() const { return lines_heard_; }
    /// Where the server is: at `Address::this_machine` if we host.
    const Address& server() const { return server_address_; }
    bool hosts() const { return hosted_.has_value(); }

    /// Receives and sends what is waiting.
    void poll();
    /// Moves the new lines to `chat`, and returns them.
    std::vector<net::ChatLine> take_new_chat();
    /// Says goodbye, which takes a round trip or two.
    void leave();

private:
    std::optional<HostedServer> hosted_;
    Address server_address_;
    system::UdpSocket socket_;
    net::Client client_;
    std::deque<net::ChatLine> chat_;
    int lines_heard_ = 0;
};

}  // namespace gehenna::frontend
