#pragma once

#include "sim/weapons/weapon.hpp"

// What weapons do when they go off.

namespace gehenna::sim {

void run_gun_action(const WeaponContext& context, defs::Action action);
void run_mbf21_weapon_action(const WeaponContext& context, const defs::State& state);

/// The rays of a BFG ball's burst, which fan out from whoever fired it.
void spray_bfg(Level& level, const Actor& ball);

/// A slightly wild blow at what is ahead. Returns what it was aimed at, if anything.
Actor* swing(Level& level, Actor& body, Fixed range, int damage, Purpose purpose);

}  // namespace gehenna::sim
