#pragma once

#include "sim/level.hpp"

// The two halves of a monster's life: waiting, and hunting.

namespace gehenna::sim {

/// Wakes the monster if it hears or sees someone.
void look(Level& level, Actor& monster);
/// One step of the hunt: attacks if it can, and else walks.
void chase(Level& level, Actor& monster);

/// Plays a waking or dying cry. Zombies and imps choose among several.
void play_voice(Level& level, const Actor& monster, SoundId sound, Purpose purpose);

}  // namespace gehenna::sim
