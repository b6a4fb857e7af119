#include "frontend/network/game_search.hpp"

#include "core/diagnostics.hpp"
#include "frontend/network/exchange.hpp"

namespace gehenna::frontend {

void GameSearch::poll() {
    const net::Milliseconds now = network_time();
    receive_waiting(socket_, [&](const Datagram& datagram) { search_.receive(datagram, now); });
    for (const Datagram& query : search_.update(now)) socket_.send(query);
}

Address GameSearch::wait_for_game() {
    using namespace std::chrono_literals;
    for (const Stopwatch searching; searching.elapsed() < 5s; socket_.wait(100ms)) {
        poll();
        for (const net::FoundGame& game : games()) {
            if (game.joinable) return game.address;
        }
    }
    throw Refusal({}, "found no game to join on the local network", "name its server with -connect");
}

}  // namespace gehenna::frontend
