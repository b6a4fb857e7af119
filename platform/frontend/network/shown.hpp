#pragma once

#include "frontend/network/network_game.hpp"
#include "ui/draw/text_writer.hpp"
#include "ui/overlays/scoreboard.hpp"

// A network game's players and chat, as the lobby and the HUD both show them.

namespace gehenna::frontend {

inline ui::ListedPlayer listed_player(NetworkGame& network, int number) {
    const net::Lobby& lobby = network.lobby();
    return {number, network.client().name_of(number), lobby.players.at(number).ping, number == lobby.own_number};
}

inline ui::InkedLine inked(const net::ChatLine& line) {
    return {line.whole(), line.speaker.empty() ? ui::Ink::Grey : ui::Ink::Green};
}

}  // namespace gehenna::frontend
