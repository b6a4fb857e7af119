#pragma once

#include <optional>
#include <vector>

#include "render/projection.hpp"
#include "render/render_bsp.hpp"

namespace gehenna::render {

/// How far the eye is in front of a seg's line.
inline double clearance(const RenderSeg& seg, const Eye& eye) {
    return (seg.origin.y.to_double() - eye.position.y.to_double()) * seg.east -
           (seg.origin.x.to_double() - eye.position.x.to_double()) * seg.north;
}

/// None if it faces away.
inline ColumnRange columns_of(const RenderSeg& seg, const Eye& eye, const Projection& projection) {
    return clearance(seg, eye) > 0 ? projection.columns_between(eye.to_view(seg.from), eye.to_view(seg.to))
                                   : ColumnRange{};
}

struct Diagonal {
    Vec2 left, right;
};

/// The corners of a box that are leftmost and rightmost from `eye`; nothing from inside it.
std::optional<Diagonal> silhouette(const Box& box, Vec2 eye);

/// Walks a BSP from front to back. What it projects on one walk it remembers for others from the same viewpoint.
class Walker {
public:
    /// `viewpoint` is a number above 0 that changes whenever anything else does.
    void look(const map::Bsp& bsp, const RenderBsp& render_bsp, const Eye& eye, const Projection& projection,
              std::int64_t viewpoint);

    /// Calls `visit(subsector)` for each one whose bounds pass `shows(columns)` when its turn comes.
    template <class Shows, class Visit>
    void walk(Shows shows, Visit visit) {
        Child* const bottom = pending_.data();
        Child* top = bottom;
        *top++ = {bsp_->root, projection_->all_columns()};
        while (top != bottom) {
            const Child child = *--top;
            if (!shows(child.columns)) continue;
            if (child.branch.is_subsector()) {
                visit(child.branch.subsector());
                continue;
            }
            const SeenNode& node = seen_node(child.branch.node());
            *top = node.far;
            top += shows(node.far.columns);
            *top = node.near;
            top += shows(node.near.columns);
        }
    }

    /// The columns of each of a subsector's segs.
    const Table<SegId, ColumnRange>& columns_of_segs(SubsectorId subsector) {
        if (subsectors_seen_[subsector] != viewpoint_) project_segs(subsector);
        return segs_;
    }

private:
    struct Child {
        map::Branch branch;
        ColumnRange columns;
    };
    struct SeenNode {
        std::int64_t viewpoint = 0;
        Child near, far;
    };

    const SeenNode& seen_node(int index) {
        if (nodes_[index].viewpoint != viewpoint_) project_node(index);
        return nodes_[index];
    }
    void project_node(int index);
    void project_segs(SubsectorId subsector);

    const map::Bsp* bsp_ = nullptr;
    const RenderBsp* render_bsp_ = nullptr;
    const Eye* eye_ = nullptr;
    const Projection* projection_ = nullptr;
    std::int64_t viewpoint_ = 0;

    std::vector<Child> pending_;
    std::vector<SeenNode> nodes_;
    Table<SubsectorId, std::int64_t> subsectors_seen_;
    Table<SegId, ColumnRange> segs_;
};

}  // namespace gehenna::render
