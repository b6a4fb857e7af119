#pragma once

#include <optional>

#include "audio/stream.hpp"
#include "core/geometry.hpp"

namespace gehenna::audio {

struct Listener {
    Vec2 position;
    Angle angle;
    int actor = 0;                  ///< The listener's own body.
    bool hears_everything = false;  ///< On map 8, where the bosses are, no sound is too far away.
};

/// The gain in each ear for a sound made at `source`: 1 in both for one close ahead. Nothing if it is out of earshot.
/// Distances count `attenuation` times over.
std::optional<Frame> hear(const Listener& listener, Vec2 source, double attenuation = 1);

}  // namespace gehenna::audio
