#include "sim/specials/exits.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, defs::action::Exit action) {
    const bool by_dead_player = activation.is_by_player() && level.player_of(*activation.actor)->health <= 0;
    if (by_dead_player && !level.rules().dead_players_exit) return false;
    level.exit = action.secret ? Exit::Secret : Exit::Normal;
    return true;
}

}  // namespace gehenna::sim
