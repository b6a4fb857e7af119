#include "map/nodes/outline.hpp"

#include <algorithm>

#include "map/nodes/divider.hpp"
#include "map/nodes/nodes.hpp"

namespace gehenna::map {
namespace {

using Polygon = std::vector<Spot>;

/// The part of a convex polygon that is to the right of `from`-`to`.
Polygon clip(const Polygon& polygon, Spot from, Spot to) {
    if (polygon.empty() || length(to - from) == 0) return polygon;
    const Divider divider = Divider::through(from, to);
    Polygon kept;
    for (Spot last = polygon.back(); const Spot point : polygon) {
        const double before = divider.offset_of(last);
        const double now = divider.offset_of(point);
        if (before * now < 0) kept.push_back(toward(last, point, before / (before - now)));
        if (now >= 0) kept.push_back(point);
        last = point;
    }
    return kept;
}

bool touches(const Seg& seg, Spot point) {
    constexpr double slack = 1.0 / 256;
    const Spot from = spot_of(seg.from);
    const Spot to = spot_of(seg.to);
    return length(point - from) + length(to - point) < length(to - from) + slack;
}

Spot centre_of(const Polygon& polygon) {
    Spot centre;
    for (double count = 0; const Spot point : polygon) centre = toward(centre, point, 1 / ++count);
    return centre;
}

/// `cell` is what the partitions leave to the subsector.
std::vector<Edge> outline_of(const Map& map, const Subsector& subsector, Polygon cell) {
    const auto& segs = map.bsp.segs;
    for (const SegId id : subsector.segs) {
        const Ray& ray = map.lines[segs[id].line].ray;
        const bool back = is_on_back(map.lines[segs[id].line], segs[id]);
        cell = clip(cell, spot_of(back ? ray.to() : ray.from), spot_of(back ? ray.from : ray.to()));
    }

    // The segs, and the corners that none of them reaches, go round by their bearing from the centre.
    const Spot centre = centre_of(cell);
    const auto bearing = [&](Spot point) { return -std::atan2(point.y - centre.y, point.x - centre.x); };
    std::vector<std::pair<double, Edge>> ring;
    for (const SegId id : subsector.segs) {
        ring.emplace_back(bearing(toward(spot_of(segs[id].from), spot_of(segs[id].to), 0.5)), Edge{segs[id].from, id});
        std::erase_if(cell, [&](Spot corner) { return touches(segs[id], corner); });
    }
    for (const Spot corner : cell) ring.emplace_back(bearing(corner), Edge{vec2_of(corner)});
    std::stable_sort(ring.begin(), ring.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    const auto is_first = [&](const auto& item) { return item.second.seg == *subsector.segs.begin(); };
    std::rotate(ring.begin(), std::find_if(ring.begin(), ring.end(), is_first), ring.end());

    std::vector<Edge> edges;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Edge edge = edges.emplace_back(ring[i].second);
        if (edge.seg != SegId::None && segs[edge.seg].to != ring[(i + 1) % ring.size()].second.from)
            edges.push_back({segs[edge.seg].to});
    }
    return edges;
}

void gather_outlines(const Map& map, Branch branch, const Polygon& cell,
                     Table<SubsectorId, std::vector<Edge>>& outlines) {
    if (branch.is_subsector()) {
        outlines[branch.subsector()] = outline_of(map, map.bsp.subsectors[branch.subsector()], cell);
        return;
    }
    const Node& node = map.bsp.nodes[branch.node()];
    const Spot from = spot_of(node.partition.from);
    const Spot to{from.x + node.partition.delta.x.to_double(), from.y + node.partition.delta.y.to_double()};
    gather_outlines(map, node.children[0], clip(cell, from, to), outlines);
    gather_outlines(map, node.children[1], clip(cell, to, from), outlines);
}

}  // namespace

Table<SubsectorId, std::vector<Edge>> subsector_outlines(const Map& map) {
    const Box box = extent_of(map);
    const Polygon whole{spot_of({box.left, box.bottom}), spot_of({box.left, box.top}), spot_of({box.right, box.top}),
                        spot_of({box.right, box.bottom})};
    Table<SubsectorId, std::vector<Edge>> outlines;
    outlines.resize(map.bsp.subsectors.size());
    gather_outlines(map, map.bsp.root, whole, outlines);
    return outlines;
}

}  // namespace gehenna::map
