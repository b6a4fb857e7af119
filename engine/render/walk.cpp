#include "render/walk.hpp"

namespace gehenna::render {

std::optional<Diagonal> silhouette(const Box& box, Vec2 eye) {
    const bool west = eye.x < box.left;
    const bool east = eye.x > box.right;
    const bool south = eye.y < box.bottom;
    const bool north = eye.y > box.top;
    if (!(west || east || south || north)) return std::nullopt;
    return Diagonal{
        {north || (east && !south) ? box.right : box.left, west || (north && !east) ? box.top : box.bottom},
        {south || (east && !north) ? box.right : box.left, east || (north && !west) ? box.top : box.bottom}};
}

void Walker::look(const map::Bsp& bsp, const RenderBsp& render_bsp, const Eye& eye, const Projection& projection,
                  std::int64_t viewpoint) {
    bsp_ = &bsp;
    render_bsp_ = &render_bsp;
    eye_ = &eye;
    projection_ = &projection;
    viewpoint_ = viewpoint;
    pending_.resize(map::Bsp::max_depth + 3);
    nodes_.resize(render_bsp.nodes.size());
    subsectors_seen_.resize(bsp.subsectors.size());
    segs_.resize(render_bsp.segs.size());
}

void Walker::project_node(int index) {
    const RenderBsp::Node& node = render_bsp_->nodes[index];
    const auto child = [&](bool side) {
        const std::optional<Diagonal> corners = silhouette(node.boxes[side], eye_->position);
        return Child{node.children[side],
                     corners ? projection_->columns_between(eye_->to_view(corners->left), eye_->to_view(corners->right))
                             : projection_->all_columns()};
    };
    const bool near_side = eye_->is_behind(node.partition);
    nodes_[index] = {viewpoint_, child(near_side), child(!near_side)};
}

void Walker::project_segs(SubsectorId subsector) {
    subsectors_seen_[subsector] = viewpoint_;
    for (const SegId seg : bsp_->subsectors[subsector].segs)
        segs_[seg] = columns_of(render_bsp_->segs[seg], *eye_, *projection_);
}

}  // namespace gehenna::render
