#include "net/search.hpp"

#include <algorithm>

#include "net/identity.hpp"
#include "net/packet.hpp"

namespace gehenna::net {
namespace {

constexpr std::size_t most_games_listed = 64;
constexpr Milliseconds longest_quiet = 4 * second;

}  // namespace

void Search::receive(const Datagram& datagram, Milliseconds now) {
    const std::optional<Packet> packet = read_packet(datagram.bytes, Sender::Server);
    const Listing* listing = packet ? std::get_if<Listing>(&packet->message) : nullptr;
    if (listing == nullptr) return;
    const FoundGame game{.address = datagram.peer,
                         .description = listing->description,
                         .program = listing->program,
                         .iwad = std::string(listing->players == 0 ? "" : name_of(listing->iwad)),
                         .players = listing->players,
                         .most_players = std::min<int>(listing->most_players, max_players),
                         .joinable = listing->stage == 0 && listing->players < max_players,
                         .heard_at = now};
    // A server on this machine answers twice: from the loopback address, and from its own.
    const auto is_it = [&](const FoundGame& other) {
        const bool either_is_local =
            (other.address.host == Address::this_machine) != (game.address.host == Address::this_machine);
        return other.address == game.address ||
               (either_is_local && other.program == game.program && other.description == game.description);
    };
    if (const auto known = std::find_if(games_.begin(), games_.end(), is_it); known == games_.end()) {
        if (games_.size() < most_games_listed) games_.push_back(game);
    } else if (known->address == game.address) {
        *known = game;
    }
}

std::vector<Datagram> Search::update(Milliseconds now) {
    std::erase_if(games_, [&](const FoundGame& game) { return now - game.heard_at > longest_quiet; });
    if (!queries_.due(now)) return {};
    const Bytes query = write_packet({Query{}});
    return {{{Address::this_machine, port_}, query}, {{Address::whole_local_network, port_}, query}};
}

}  // namespace gehenna::net
