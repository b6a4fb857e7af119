#include "sim/specials/exits.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::Exit& action) {
    const bool by_dead_player = activation.is_by_player() && level.player_of(*activation.actor)->health <= 0;
    if (by_dead_player && !level.rules().dead_players_exit && !activation.hexen) return false;
    // These two are kinds of teleporter, which do nothing from behind.
    if ((action.level || action.ends_game) && activation.from_behind) return false;
    const bool keeps_angle = action.keeps_angle && activation.actor != nullptr;
    level.carried.arrival = {action.position, keeps_angle, keeps_angle ? activation.actor->angle : Angle{}};
    level.exit_to = action.level ? level.defs().numbered_map({1, *action.level}, level.settings().mapinfo) : Name{};
    level.exit_ends_game = action.ends_game;
    level.exit_takes_inventory = action.takes_inventory;
    level.exit = action.secret ? Exit::Secret : Exit::Normal;
    return true;
}

}  // namespace gehenna::sim
