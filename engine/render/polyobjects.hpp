#pragma once

#include <span>
#include <utility>
#include <vector>

#include "render/projection.hpp"
#include "render/render_bsp.hpp"

namespace gehenna::render {

/// The polyobjects of one frame, as segs. Each line that faces the eye is cut along the BSP, so that every piece lies
/// in one subsector, whose own segs are all behind it. Front-to-back drawing then holds wherever a polyobject goes.
class PolyobjectSegs {
public:
    struct Piece {
        RenderSeg seg;
        SubsectorId subsector{};
        ColumnRange columns;
    };

    /// Also grows the boxes of `render_bsp` to hold the pieces, and shrinks those that the last call grew.
    void place(const map::Map& map, RenderBsp& render_bsp, std::span<const scene::Polyobject> polyobjects,
               const Eye& eye, const Projection& projection);

    bool empty() const { return pieces_.empty(); }
    /// From front to back.
    std::span<const Piece> in(SubsectorId subsector) const;

private:
    struct GrownBox {
        int node = 0, side = 0;
        Box before;
    };

    void cut_along_nodes(const map::Map& map, RenderBsp& render_bsp, const RenderSeg& whole);
    void keep_inside(const map::Map& map, const RenderBsp& render_bsp, RenderSeg seg, SubsectorId subsector);
    void add_from_front_to_back(std::span<const Piece> of_one_subsector);

    std::vector<Piece> pieces_;  ///< By subsector.
    std::vector<GrownBox> grown_;

    // Kept only for their memory.
    std::vector<std::pair<map::Branch, RenderSeg>> descending_;
    std::vector<Piece> unsorted_;
    std::vector<RenderSeg> waiting_, nearer_;
    std::vector<std::size_t> group_starts_;
};

}  // namespace gehenna::render
