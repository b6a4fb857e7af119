#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::thing::Quake& action);
Progress run(Level& level, Quake& quake);

/// How far an earthquake has shaken the player's view aside in this tic. It is no part of play.
Vec2 view_shake(const Level& level, const Player& player);

}  // namespace gehenna::sim
