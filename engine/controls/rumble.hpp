#pragma once

#include "scene/scene.hpp"

namespace gehenna::controls {

/// How hard a gamepad's two motors run, from 0 to 1.
struct Rumble {
    double heavy = 0, light = 0;

    bool operator==(const Rumble&) const = default;
};

/// What that player feels now, of their own weapon and of being hurt.
Rumble rumble_for(const scene::Player& player, int percent);

}  // namespace gehenna::controls
