#pragma once

#include <optional>

#include "core/bytes.hpp"
#include "map/map.hpp"

namespace gehenna::map {

/// A stored blockmap. Nothing for one that is absent, has outgrown its 16-bit offsets or, after a warning, is damaged.
std::optional<Blockmap> read_blockmap(ByteView bytes, int line_count, const Place& place, Diagnostics& diagnostics);

/// Has the origin, cells and order of the blockmaps that Boom builds, on which demos depend. Throws `Refusal`.
Blockmap build_blockmap(const Map& map, std::span<const Vec2> vertices);

/// Empty where 16-bit offsets cannot reach all of it.
Bytes write_blockmap(const Blockmap& blockmap);

}  // namespace gehenna::map
