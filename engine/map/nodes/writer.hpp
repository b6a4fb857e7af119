#pragma once

#include <optional>

#include "map/binary.hpp"
#include "map/map.hpp"

// These write `map.bsp`. `vertices` are those that the map's lines are numbered by.

namespace gehenna::map {

/// VERTEXES, SEGS, SSECTORS and NODES as DOS Doom reads them; nothing where its signed indices would overflow.
std::optional<BinaryLumps> write_doom_nodes(const Map& map, std::span<const Vec2> vertices);

/// XNOD, for the NODES lump of a binary map.
Bytes write_extended_nodes(const Map& map, std::span<const Vec2> vertices);

/// XGLN, or XGL3 where that is too narrow, for the ZNODES lump of a UDMF map.
Bytes write_gl_nodes(const Map& map, std::span<const Vec2> vertices);

}  // namespace gehenna::map
