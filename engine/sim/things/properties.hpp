#pragma once

#include "sim/level.hpp"

// What Hexen's format and UDMF give a thing besides its place, and what comes of that when it dies or is picked up.

namespace gehenna::sim {

/// For an actor that the map has just spawned.
void apply_thing_properties(Level& level, Actor& actor, const map::ThingProperties& properties);

/// A dormant thing does not animate, and cannot be hurt.
void set_dormant(Actor& actor, bool dormant);

/// Runs the special of a thing that has just been killed. It keeps it, in case it is resurrected.
void run_death_special(Level& level, Actor& victim, Actor* killer);

/// Runs the special of an item that `player` is taking, and counts it if it is a secret.
void run_pickup_special(Level& level, const Actor& item, Player& player);

}  // namespace gehenna::sim
