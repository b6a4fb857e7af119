#pragma once

#include <optional>

#include "map/lumps.hpp"
#include "map/map.hpp"

namespace gehenna::map {

/// A map's stored nodes, in any format. Nothing where they are absent or, after a warning, damaged.
std::optional<Bsp> read_nodes(const wad::Archive& archive, const MapLumps& lumps, const Map& map,
                              std::span<const Vec2> vertices, Diagnostics& diagnostics);

/// Builds nodes from `map`'s lines. The same lines always give the same nodes. Throws `Refusal`.
Bsp build_nodes(const Map& map);

/// The part of a line between two points, seen from its front or its back, which must exist.
inline Seg make_seg(const Map& map, Vec2 from, Vec2 to, LineId id, bool back) {
    const Line& line = map.lines[id];
    const SectorId beyond = back ? line.front : line.back;
    return {from,
            to,
            id,
            back ? line.back_side : line.front_side,
            back ? line.back : line.front,
            line.flags.has(LineFlag::TwoSided) ? beyond : SectorId::None};
}

}  // namespace gehenna::map
