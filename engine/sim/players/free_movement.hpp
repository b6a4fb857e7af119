#pragma once

#include "sim/level.hpp"

// Looking up and down, jumping and steering in the air, as dsda-doom has them.

namespace gehenna::sim {

/// Whether players' shots go where they look, with no auto-aim. All bullets then also hit floors and ceilings.
inline bool aims_freely(const Level& level) {
    return level.info().allows_free_look || (level.rules().options.free_aim && level.carried.has_looked);
}

/// Whether a player may be offered the jump key. A jump that is in a command happens regardless.
inline bool allows_jumping(const Level& level) {
    return level.info().allows_jumping || level.rules().options.jumping;
}

inline Angle pitch_of(const Level& level, const Actor& actor) {
    return actor.is_player() ? level.players()[actor.player].pitch : Angle{};
}

/// The share of a player's acceleration that works in the air.
Fixed air_control(const Level& level);
/// Slows a player's body in the air, where the map gives more control there than usual.
void apply_air_friction(Level& level, Actor& body);

void look_up_or_down(Player& player);
/// A dead player's view sinks back to the horizon.
void level_view(Player& player);
void try_jump(const Level& level, Player& player, Actor& body);

}  // namespace gehenna::sim
