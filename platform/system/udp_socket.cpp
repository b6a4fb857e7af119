// The only file that includes Asio, which is slow to compile.

#include "system/udp_socket.hpp"

#include <fmt/core.h>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include <array>

#include "core/diagnostics.hpp"

namespace gehenna::system {
namespace {

using asio::ip::udp;

Address address_of(const udp::endpoint& endpoint) {
    return {endpoint.address().to_v4().to_uint(), endpoint.port()};
}

}  // namespace

struct UdpSocket::Parts {
    asio::io_context context;
    udp::socket socket{context};
    std::array<std::uint8_t, UINT16_MAX> buffer{};
};

UdpSocket::UdpSocket(std::uint16_t port) try : parts_(std::make_unique<Parts>()) {
    parts_->socket.open(udp::v4());
    parts_->socket.set_option(udp::socket::broadcast(true));
    parts_->socket.non_blocking(true);
    parts_->socket.bind({udp::v4(), port});
} catch (const asio::system_error& error) {
    throw Refusal({}, fmt::format("cannot open UDP port {}: {}", port, error.code().message()),
                  port == any_port ? "" : "choose another with -port");
}

UdpSocket::~UdpSocket() = default;

std::uint16_t UdpSocket::port() const {
    return parts_->socket.local_endpoint().port();
}

void UdpSocket::send(const Datagram& datagram) {
    asio::error_code lost;
    const udp::endpoint peer(asio::ip::address_v4(datagram.peer.host), datagram.peer.port);
    parts_->socket.send_to(asio::buffer(datagram.bytes), peer, 0, lost);
}

std::optional<Datagram> UdpSocket::receive() {
    udp::endpoint peer;
    asio::error_code error;
    std::size_t size = 0;
    // Windows reports here that an earlier datagram found no one listening.
    do {
        size = parts_->socket.receive_from(asio::buffer(parts_->buffer), peer, 0, error);
    } while (error == asio::error::connection_refused || error == asio::error::connection_reset);
    if (error) return std::nullopt;
    return Datagram{address_of(peer), Bytes(parts_->buffer.begin(), parts_->buffer.begin() + size)};
}

void UdpSocket::wait(std::chrono::milliseconds longest) {
    parts_->context.restart();
    parts_->socket.async_wait(udp::socket::wait_read, [](asio::error_code /*error*/) {});
    parts_->context.run_for(longest);
    parts_->socket.cancel();
    parts_->context.poll();
}

Address find_host(const std::string& host, std::uint16_t port) {
    asio::io_context context;
    asio::error_code error;
    const auto found = udp::resolver(context).resolve(udp::v4(), host, "", udp::resolver::flags(), error);
    if (found.empty()) throw Refusal({}, fmt::format("cannot find the host \"{}\": {}", host, error.message()));
    return {address_of(*found.begin()).host, port};
}

}  // namespace gehenna::system
