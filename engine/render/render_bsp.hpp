#pragma once

#include <array>
#include <span>
#include <vector>

#include "map/map.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

/// A seg, with all that drawing needs of its line.
struct RenderSeg {
    Vec2 from, to;  ///< Moved onto the line: node builders round them off it, which would leave slime trails.
    Vec2 origin;    ///< The end of the line where its side's textures start.
    double east = 0, north = 0;  ///< The unit vector along it.
    LineId line = LineId::None;
    SideId side = SideId::None;
    SectorId back = SectorId::None;
    bool upper_unpegged = false, lower_unpegged = false;
    std::int8_t contrast = 0;  ///< Steps of light: walls that run north are brighter, and east darker.
    bool of_polyobject = false;
    bool is_horizon = false;  ///< A one-sided Line_Horizon, which is drawn as if endlessly far off.
};

/// The whole of one side of a line, which runs between these points. It has no side or back sector yet.
RenderSeg seg_along(const map::Map& map, LineId line, Vec2 from, Vec2 to);

/// A map's BSP as the renderer walks it. Stored bounds are not trusted: each box is the least around its segs.
struct RenderBsp {
    struct Node {
        Ray partition;
        std::array<map::Branch, 2> children;
        std::array<Box, 2> boxes;
    };

    RenderBsp() = default;
    /// The polyobjects' segs are given no length, as they are not drawn where the map has them.
    RenderBsp(const map::Map& map, std::span<const scene::Polyobject> polyobjects);

    std::vector<Node> nodes;
    Table<SegId, RenderSeg> segs;
};

}  // namespace gehenna::render
