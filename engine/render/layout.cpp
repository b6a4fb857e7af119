#include "render/layout.hpp"

#include <cmath>

namespace gehenna::render {
namespace {

constexpr Box no_box{Fixed::max(), Fixed::min(), Fixed::max(), Fixed::min()};

Box joined(const Box& a, const Box& b) {
    return {std::min(a.left, b.left), std::max(a.right, b.right), std::min(a.bottom, b.bottom), std::max(a.top, b.top)};
}

Vec2 onto_line(Vec2 point, const Wall& wall) {
    const double east = point.x.to_double() - wall.origin.x.to_double();
    const double north = point.y.to_double() - wall.origin.y.to_double();
    const double left = north * wall.east - east * wall.north;
    return point + Vec2{Fixed::wrap(std::llround(left * wall.north * Fixed::one)),
                        Fixed::wrap(std::llround(-left * wall.east * Fixed::one))};
}

Wall make_wall(const map::Seg& seg, const map::Line& line) {
    Vec2 origin = line.ray.from;
    Vec2 end = line.ray.to();
    const auto span = [](Fixed from, Fixed to) { return to.to_double() - from.to_double(); };
    // Both sides may share one sidedef, so only the seg's direction tells which it is on.
    if (span(seg.from.x, seg.to.x) * span(origin.x, end.x) + span(seg.from.y, seg.to.y) * span(origin.y, end.y) < 0) {
        std::swap(origin, end);
    }
    const double east = span(origin.x, end.x);
    const double north = span(origin.y, end.y);
    const double length = std::max(std::sqrt(east * east + north * north), 1e-9);
    Wall wall{.origin = origin,
              .east = east / length,
              .north = north / length,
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

Box fit_boxes(Layout& layout, const map::Bsp& bsp, map::Branch branch) {
    if (branch.is_subsector()) {
        Box box = no_box;
        for (const SegId seg : bsp.subsectors[branch.subsector()].segs) {
            box = joined(box, Box::between(layout.walls[seg].from, layout.walls[seg].to));
        }
        return box;
    }
    Layout::Node& node = layout.nodes[branch.node()];
    for (const int side : {0, 1}) node.boxes[side] = fit_boxes(layout, bsp, node.children[side]);
    return joined(node.boxes[0], node.boxes[1]);
}

}  // namespace

Layout::Layout(const map::Map& map) {
    walls.items.reserve(map.bsp.segs.size());
    for (const map::Seg& seg : map.bsp.segs) walls.add(make_wall(seg, map.lines[seg.line]));
    nodes.reserve(map.bsp.nodes.size());
    for (const map::Node& node : map.bsp.nodes) nodes.push_back({node.partition, node.children});
    fit_boxes(*this, map.bsp, map.bsp.root);
}

}  // namespace gehenna::render
