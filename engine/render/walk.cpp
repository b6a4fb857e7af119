#include "render/walk.hpp"

namespace gehenna::render {

ColumnRange columns_of(const Box& box, const Eye& eye, const Lens& lens) {
    const bool west = eye.position.x<box.left, east = eye.position.x> box.right;
    const bool south = eye.position.y<box.bottom, north = eye.position.y> box.top;
    if (!(west || east || south || north)) return {lens.area.x, lens.area.right()};
    // The corners that are leftmost and rightmost from here.
    const Vec2 from{north || (east && !south) ? box.right : box.left, west || (north && !east) ? box.top : box.bottom};
    const Vec2 to{south || (east && !north) ? box.right : box.left, east || (north && !west) ? box.top : box.bottom};
    return lens.columns_between(eye.sight(from), eye.sight(to));
}

void Walker::look(const map::Bsp& bsp, const Layout& layout, const Eye& eye, const Lens& lens, std::int64_t viewpoint) {
    bsp_ = &bsp;
    layout_ = &layout;
    eye_ = &eye;
    lens_ = &lens;
    viewpoint_ = viewpoint;
    pending_.resize(map::Bsp::max_depth + 3);
    nodes_.resize(layout.nodes.size());
    subsectors_seen_.resize(bsp.subsectors.size());
    walls_.resize(layout.walls.size());
}

void Walker::project_node(int index) {
    const Layout::Node& node = layout_->nodes[index];
    const auto child = [&](bool side) {
        return Child{node.children[side], columns_of(node.boxes[side], *eye_, *lens_)};
    };
    const bool near_side = eye_->is_behind(node.partition);
    nodes_[index] = {viewpoint_, child(near_side), child(!near_side)};
}

void Walker::project_walls(SubsectorId subsector) {
    subsectors_seen_[subsector] = viewpoint_;
    for (const SegId seg : bsp_->subsectors[subsector].segs)
        walls_[seg] = columns_of(layout_->walls[seg], *eye_, *lens_);
}

}  // namespace gehenna::render
