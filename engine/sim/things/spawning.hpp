#pragma once

#include "sim/specials/activation.hpp"

// Things that specials and scripts put in the level, or move within it.

namespace gehenna::sim {

struct SpawnRequest {
    ThingType type = ThingType::None;
    Vec2 position;
    Fixed z;
    Angle angle;
    int tid = 0;
    bool fog = false;
    bool forced = false;  ///< Even if there is no room.
};

/// Null if there is no room, if the type is none, or if it is a monster in a game without them.
Actor* spawn_if_room(Level& level, const SpawnRequest& request);

/// Returns false, and leaves `actor` where it was, if there is no room.
bool move_if_room(Level& level, Actor& actor, Vec2 position, Fixed z, bool fog);

/// Launches things of `type`, whatever the action's spawn number.
bool launch_things(Level& level, Actor* activator, const defs::action::thing::Launch& action, ThingType type);

bool start(Level& level, const Activation& activation, const defs::action::thing::Spawn& action);
bool start(Level& level, const Activation& activation, const defs::action::thing::Launch& action);
bool start(Level& level, const Activation& activation, const defs::action::thing::Move& action);

}  // namespace gehenna::sim
