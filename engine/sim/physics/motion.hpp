#pragma once

#include "sim/level.hpp"

// A tic of an actor's own momentum.

namespace gehenna::sim {

inline constexpr Fixed hover_speed = 4_units;

void move_horizontally(Level& level, Actor& actor);
void move_vertically(Level& level, Actor& actor);
/// For an actor that passes over others: it stops at any that is in its way.
void move_vertically_among_things(Level& level, Actor& actor);
/// A copy of `mover` with the height and climb that a plain move would give it. Nothing else happens.
Actor after_vertical_move(const Level& level, const Actor& mover);

/// Whether it stands on the floor or on another thing.
inline bool is_supported(const Actor& actor) {
    return actor.z <= actor.floor || actor.marks.has(Mark::OnThing);
}

/// Keeps the player's view where it was as their body steps up by `rise`, and sets it rising.
void dip_view(Player& player, Fixed rise);

/// MBF: pushes a resting object off the ledges that its centre hangs over.
void topple(Level& level, Actor& actor);
/// Lets a toppling object that had nearly settled move freely again.
void unsettle(Actor& actor);

/// Whether the line that last lowered the probe's ceiling has sky behind it, at the height of `missile`.
bool hits_sky_wall(const Level& level, const Actor& missile);

}  // namespace gehenna::sim
