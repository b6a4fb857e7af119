#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

#include "system/udp_socket.hpp"

namespace gehenna::frontend {

/// The server of a game that is hosted here. It has a thread of its own, so that no one waits for the host's frames.
class HostedServer {
public:
    /// Throws `Refusal` if the port cannot be had.
    explicit HostedServer(std::uint16_t port) : socket_(port), port_(socket_.port()) {}
    /// Says goodbye to all who are left.
    ~HostedServer();

    /// Packets wait until then, so that the host's own can be the first.
    void start();
    std::uint16_t port() const { return port_; }

private:
    system::UdpSocket socket_;
    std::uint16_t port_;
    std::atomic<bool> stop_ = false;
    std::thread thread_;
};

/// -dedicated: serves one game after another until it is interrupted, and prints who comes and goes.
void run_dedicated_server(std::uint16_t port);

}  // namespace gehenna::frontend
