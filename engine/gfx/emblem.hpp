#pragma once

#include <optional>

#include "gfx/palette.hpp"

// Gehenna's icon, a fire in a valley. data/desktop has the same picture for desktops.

namespace gehenna::gfx {

inline constexpr int emblem_size = 32;

/// Nothing where it is see-through.
std::optional<Colour> emblem_at(int x, int y);

}  // namespace gehenna::gfx
