#pragma once

#include <chrono>
#include <string>

#include "frontend/timing/clock.hpp"
#include "net/limits.hpp"
#include "system/udp_socket.hpp"
#include "system/version.hpp"

// What the engine's protocol needs of the system.

namespace gehenna::frontend {

inline net::Milliseconds network_time() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now().time_since_epoch()).count();
}

/// As peers are told it.
inline std::string program_name() {
    return "Gehenna " + std::string(system::version());
}

/// Passes on the datagrams that are waiting, but not so many that a flood could stop all else.
inline void receive_waiting(system::UdpSocket& socket, const auto& receiver) {
    constexpr int most_at_once = 1024;
    for (int count = 0; count < most_at_once; ++count) {
        const std::optional<Datagram> datagram = socket.receive();
        if (!datagram) return;
        receiver(*datagram);
    }
}

}  // namespace gehenna::frontend
