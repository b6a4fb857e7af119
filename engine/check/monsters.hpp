#pragma once

#include <vector>

#include "reach/exploration.hpp"

namespace gehenna::check {

/// Why a monster never meets the player.
enum class Unkillable : std::uint8_t {
    ShutIn,
    NeverHears,  ///< It could get out, if it woke.
    Deaf,        ///< It could get out, and hears, but is flagged to wait until it sees the player.
    LeftBehind,  ///< Its teleporter works once, and another monster has used it.
};

/// The monsters of an exploration's skills that can be neither shot nor crushed.
std::vector<std::pair<reach::ThingId, Unkillable>> find_unkillable(const reach::Exploration& explored);

}  // namespace gehenna::check
