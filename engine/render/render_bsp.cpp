#include "render/render_bsp.hpp"

#include <cmath>

#include "core/spot.hpp"

namespace gehenna::render {
namespace {

Vec2 onto_line(Vec2 point, const RenderSeg& drawn) {
    const double east = point.x.to_double() - drawn.origin.x.to_double();
    const double north = point.y.to_double() - drawn.origin.y.to_double();
    const double left = north * drawn.east - east * drawn.north;
    return point + vec2_of(Spot{drawn.north, -drawn.east} * left);
}

RenderSeg make_seg(const map::Map& map, const map::Seg& seg) {
    const map::Line& line = map.lines[seg.line];
    Vec2 origin = line.ray.from;
    Vec2 end = line.ray.to();
    if (is_on_back(line, seg)) std::swap(origin, end);
    RenderSeg drawn = seg_along(map, seg.line, origin, end);
    drawn.side = seg.side;
    drawn.back = seg.back;
    drawn.is_horizon = seg.back == SectorId::None && line.special != 0 &&
                       map.line_specials[seg.line].gives(defs::action::Property::Horizon);
    drawn.from = onto_line(seg.from, drawn);
    drawn.to = onto_line(seg.to, drawn);
    return drawn;
}

void hide_polyobjects(RenderBsp& render_bsp, const map::Map& map, std::span<const scene::Polyobject> polyobjects) {
    std::vector<bool> moves(map.lines.size());
    for (const scene::Polyobject& polyobject : polyobjects) {
        for (const scene::Polyobject::Line& line : polyobject.lines) moves[index_of(line.id)] = true;
    }
    for (RenderSeg& seg : render_bsp.segs) {
        seg.of_polyobject = moves[index_of(seg.line)];
        if (seg.of_polyobject) seg.to = seg.from;
    }
}

Box fit_boxes(RenderBsp& render_bsp, const map::Bsp& bsp, map::Branch branch) {
    if (branch.is_subsector()) {
        Box box = Box::none();
        for (const SegId seg : bsp.subsectors[branch.subsector()].segs) {
            box = enclosing(box, Box::between(render_bsp.segs[seg].from, render_bsp.segs[seg].to));
        }
        return box;
    }
    RenderBsp::Node& node = render_bsp.nodes[branch.node()];
    for (const int side : {0, 1}) node.boxes[side] = fit_boxes(render_bsp, bsp, node.children[side]);
    return enclosing(node.boxes[0], node.boxes[1]);
}

}  // namespace

RenderSeg seg_along(const map::Map& map, LineId line, Vec2 from, Vec2 to) {
    const auto [east, north] = spot_of(to) - spot_of(from);
    const double run = std::max(length({east, north}), 1e-9);
    return {.from = from,
            .to = to,
            .origin = from,
            .east = east / run,
            .north = north / run,
            .line = line,
            .upper_unpegged = map.lines[line].flags.has(map::LineFlag::UpperUnpegged),
            .lower_unpegged = map.lines[line].flags.has(map::LineFlag::LowerUnpegged),
            .contrast = static_cast<std::int8_t>((east == 0) - (north == 0))};
}

RenderBsp::RenderBsp(const map::Map& map, std::span<const scene::Polyobject> polyobjects) {
    segs.items.reserve(map.bsp.segs.size());
    for (const map::Seg& seg : map.bsp.segs) segs.add(make_seg(map, seg));
    if (!polyobjects.empty()) hide_polyobjects(*this, map, polyobjects);
    nodes.reserve(map.bsp.nodes.size());
    for (const map::Node& node : map.bsp.nodes) nodes.push_back({node.partition, node.children});
    fit_boxes(*this, map.bsp, map.bsp.root);
}

}  // namespace gehenna::render
