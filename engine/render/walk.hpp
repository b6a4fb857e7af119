#pragma once

#include <optional>
#include <vector>

#include "render/lens.hpp"
#include "render/render_bsp.hpp"

namespace gehenna::render {

/// How far the eye is in front of a wall's line.
inline double clearance(const Wall& wall, const Eye& eye) {
    return (wall.origin.y.to_double() - eye.position.y.to_double()) * wall.east -
           (wall.origin.x.to_double() - eye.position.x.to_double()) * wall.north;
}

/// None if it faces away.
inline ColumnRange columns_of(const Wall& wall, const Eye& eye, const Lens& lens) {
    return clearance(wall, eye) > 0 ? lens.columns_between(eye.sight(wall.from), eye.sight(wall.to)) : ColumnRange{};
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
    void look(const map::Bsp& bsp, const RenderBsp& layout, const Eye& eye, const Lens& lens, std::int64_t viewpoint);

    /// Calls `visit(subsector)` for each one whose bounds pass `shows(columns)` when its turn comes.
    template <class Shows, class Visit>
    void walk(Shows shows, Visit visit) {
        Child* const bottom = pending_.data();
        Child* top = bottom;
        *top++ = {bsp_->root, lens_->all_columns()};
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

    /// The columns of each of a subsector's walls.
    const Table<SegId, ColumnRange>& walls_of(SubsectorId subsector) {
        if (subsectors_seen_[subsector] != viewpoint_) project_walls(subsector);
        return walls_;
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
    void project_walls(SubsectorId subsector);

    const map::Bsp* bsp_ = nullptr;
    const RenderBsp* layout_ = nullptr;
    const Eye* eye_ = nullptr;
    const Lens* lens_ = nullptr;
    std::int64_t viewpoint_ = 0;

    std::vector<Child> pending_;
    std::vector<SeenNode> nodes_;
    Table<SubsectorId, std::int64_t> subsectors_seen_;
    Table<SegId, ColumnRange> walls_;
};

}  // namespace gehenna::render
