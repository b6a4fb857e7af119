#include "render/render_bsp.hpp"

#include <cmath>

#include "core/spot.hpp"

namespace gehenna::render {
namespace {

constexpr Box no_box{Fixed::max(), Fixed::min(), Fixed::max(), Fixed::min()};

Vec2 onto_line(Vec2 point, const Wall& wall) {
    const double east = point.x.to_double() - wall.origin.x.to_double();
    const double north = point.y.to_double() - wall.origin.y.to_double();
    const double left = north * wall.east - east * wall.north;
    return point + vec2_of(Spot{wall.north, -wall.east} * left);
}

Wall make_wall(const map::Seg& seg, const map::Line& line) {
    Vec2 origin = line.ray.from;
    Vec2 end = line.ray.to();
    if (is_on_back(line, seg)) std::swap(origin, end);
    const auto [east, north] = spot_of(end) - spot_of(origin);
    const double run = std::max(length({east, north}), 1e-9);
    Wall wall{.origin = origin,
              .east = east / run,
              .north = north / run,
              .line = seg.line,
              .side = seg.side,
              .back = seg.back,
              .upper_unpegged = line.flags.has(map::LineFlag::UpperUnpegged),
              .lower_unpegged = line.flags.has(map::LineFlag::LowerUnpegged),
              .contrast = static_cast<std::int8_t>((east == 0) - (north == 0))};
    wall.from = onto_line(seg.from, wall);
    wall.to = onto_line(seg.to, wall);
    return wall;
}

Box fit_boxes(RenderBsp& layout, const map::Bsp& bsp, map::Branch branch) {
    if (branch.is_subsector()) {
        Box box = no_box;
        for (const SegId seg : bsp.subsectors[branch.subsector()].segs) {
            box = enclosing(box, Box::between(layout.walls[seg].from, layout.walls[seg].to));
        }
        return box;
    }
    RenderBsp::Node& node = layout.nodes[branch.node()];
    for (const int side : {0, 1}) node.boxes[side] = fit_boxes(layout, bsp, node.children[side]);
    return enclosing(node.boxes[0], node.boxes[1]);
}

}  // namespace

RenderBsp::RenderBsp(const map::Map& map) {
    walls.items.reserve(map.bsp.segs.size());
    for (const map::Seg& seg : map.bsp.segs) walls.add(make_wall(seg, map.lines[seg.line]));
    nodes.reserve(map.bsp.nodes.size());
    for (const map::Node& node : map.bsp.nodes) nodes.push_back({node.partition, node.children});
    fit_boxes(*this, map.bsp, map.bsp.root);
}

}  // namespace gehenna::render
