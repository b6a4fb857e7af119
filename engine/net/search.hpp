#pragma once

#include <string>
#include <vector>

#include "core/datagram.hpp"
#include "net/limits.hpp"

namespace gehenna::net {

/// A server that answered. All text in here is one plain line.
struct FoundGame {
    Address address;
    std::string description;  ///< "Ann's game"
    std::string program;      ///< "Chocolate Doom 3.0.1"
    std::string iwad;         ///< "Doom II". Empty while no one has joined.
    int players = 0, most_players = 0;
    bool joinable = false;  ///< It has room, and has not begun.
    Milliseconds heard_at = 0;
};

/// Lists the servers on the local network and on this machine. It asks no one else.
class Search {
public:
    explicit Search(std::uint16_t port) : port_(port) {}

    void receive(const Datagram& datagram, Milliseconds now);
    /// Forgets the servers that have gone quiet. Returns what to send.
    std::vector<Datagram> update(Milliseconds now);

    /// In the order in which they were found.
    const std::vector<FoundGame>& games() const { return games_; }

private:
    std::uint16_t port_;
    Repeater queries_{second};
    std::vector<FoundGame> games_;
};

}  // namespace gehenna::net
