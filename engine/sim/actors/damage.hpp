#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Enough for anything, even through invulnerability.
inline constexpr int fatal_damage = 10'000;
/// How many steps a monster sticks with the one that angered it.
inline constexpr int full_grudge = 100;

struct Damage {
    int amount = 0;
    const Actor* inflictor = nullptr;  ///< What struck, and so where the knock comes from.
    Actor* source = nullptr;           ///< Who is to blame.
};

void hurt(Level& level, Actor& victim, Damage damage);

/// Hurts what can see `spot`, less with distance, and not at all from `reach` units.
void blast(Level& level, const Actor& spot, const Actor* source, int damage, int reach);

}  // namespace gehenna::sim
