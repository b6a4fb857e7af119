#include "frontend/network/network_game.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "frontend/network/exchange.hpp"

namespace gehenna::frontend {

Address find_server(std::string_view host_and_port, std::uint16_t usual_port) {
    std::string_view rest = trim(host_and_port);
    const std::string host(take_until(rest, ':'));
    const int port = rest.empty() ? usual_port : parse_int(rest).value_or(0);
    if (host.empty() || port < 1 || port > UINT16_MAX) {
        throw Refusal({}, fmt::format("\"{}\" is no address of a server", host_and_port),
                      "give a name or an IPv4 address, and a port if need be: 192.168.0.7:2342");
    }
    return system::find_host(host, static_cast<std::uint16_t>(port));
}

NetworkGame::NetworkGame(std::uint16_t port, std::shared_ptr<const game::Content> content, net::JoinRequest request)
    : hosted_(port),
      server_address_{Address::this_machine, hosted_->port()},
      client_(std::move(content), std::move(request), network_time()) {
    poll();
    hosted_->start();
}

NetworkGame::NetworkGame(Address server, std::shared_ptr<const game::Content> content, net::JoinRequest request)
    : server_address_(server), client_(std::move(content), std::move(request), network_time()) {}

void NetworkGame::poll() {
    const net::Milliseconds now = network_time();
    receive_waiting(socket_, [&](const Datagram& datagram) {
        if (datagram.peer == server_address_) client_.receive(datagram.bytes, now);
    });
    client_.update(now);
    for (Bytes& bytes : client_.take_output()) socket_.send({server_address_, std::move(bytes)});
}

std::vector<net::ChatLine> NetworkGame::take_new_chat() {
    constexpr std::size_t lines_kept = 64;
    std::vector<net::ChatLine> lines = client_.take_chat();
    chat_.insert(chat_.end(), lines.begin(), lines.end());
    lines_heard_ += static_cast<int>(lines.size());
    while (chat_.size() > lines_kept) chat_.pop_front();
    return lines;
}

void NetworkGame::leave() {
    using namespace std::chrono_literals;
    client_.leave(network_time());
    for (poll(); !client_.is_closed(); poll()) socket_.wait(10ms);
    hosted_.reset();
}

}  // namespace gehenna::frontend
