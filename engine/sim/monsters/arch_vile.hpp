#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Raises a corpse that lies within `radius` of the healer's next step, and enters `healing`. Else it chases.
void heal_or_chase(Level& level, Actor& healer, Fixed radius, StateId healing, SoundId sound);

void summon_fire(Level& level, Actor& vile);
/// Keeps the fire in front of its victim, while the arch-vile can see them.
void follow_victim(Level& level, Actor& fire);
void detonate_fire(Level& level, Actor& vile);

/// Raises a corpse with no healer, even one that is still falling. Returns false if it cannot rise or has no room.
bool resurrect(Level& level, Actor& corpse);

}  // namespace gehenna::sim
