#pragma once

#include <cstdint>
#include <vector>

#include "net/search.hpp"
#include "system/udp_socket.hpp"

namespace gehenna::frontend {

/// Looks for games on the local network for as long as it lives.
class GameSearch {
public:
    /// For servers on that port. Throws `Refusal`.
    explicit GameSearch(std::uint16_t port) : search_(port) {}

    /// Call it each frame or tic.
    void poll();
    const std::vector<net::FoundGame>& games() const { return search_.games(); }

    /// -autojoin: waits a few seconds for a game that takes players. Throws `Refusal` if there is none.
    Address wait_for_game();

private:
    system::UdpSocket socket_;
    net::Search search_;
};

}  // namespace gehenna::frontend
