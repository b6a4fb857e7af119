#pragma once

#include <cstddef>

// docs/formats.md lists these.

namespace gehenna::map {

/// Of each kind: things, lines, sides, vertices, sectors.
inline constexpr std::size_t max_records = 1'000'000;
/// UDMF fields and blocks that are only kept for tools.
inline constexpr std::size_t max_extras = 3'000'000;
/// Also of nodes and of subsectors, stored or built.
inline constexpr std::size_t max_segs = 3'000'000;
inline constexpr std::size_t max_blockmap_entries = 16'000'000;

}  // namespace gehenna::map
