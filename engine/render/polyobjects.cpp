#include "render/polyobjects.hpp"

#include <algorithm>
#include <optional>

#include "core/spot.hpp"
#include "render/walk.hpp"

namespace gehenna::render {
namespace {

/// What lies on each side of a dividing line.
struct Halves {
    std::optional<RenderSeg> front, back;
};

/// `direction` is a unit vector, with the front on its right. A seg that lies on the line goes where it faces.
Halves divide(const RenderSeg& seg, Vec2 origin, Spot direction) {
    constexpr double on_the_line = 1.0 / 256;
    const double from = cross(spot_of(seg.from) - spot_of(origin), direction);
    const double to = cross(spot_of(seg.to) - spot_of(origin), direction);
    const bool reaches_front = std::max(from, to) > on_the_line;
    const bool reaches_back = std::min(from, to) < -on_the_line;
    if (!reaches_front || !reaches_back) {
        const bool in_front = reaches_front || (!reaches_back && dot({seg.east, seg.north}, direction) > 0);
        return in_front ? Halves{.front = seg} : Halves{.back = seg};
    }
    RenderSeg first = seg, second = seg;
    first.to = second.from = vec2_of(toward(spot_of(seg.from), spot_of(seg.to), from / (from - to)));
    return from > 0 ? Halves{first, second} : Halves{second, first};
}

Halves divide(const RenderSeg& seg, const RenderSeg& by) {
    return divide(seg, by.origin, {by.east, by.north});
}

/// Nothing if the eye is behind a line that has no back.
std::optional<RenderSeg> side_facing(const Eye& eye, const map::Map& map, const scene::Polyobject::Line& moved) {
    const map::Line& line = map.lines[moved.id];
    const bool from_front =
        cross(spot_of(eye.position) - spot_of(moved.from), spot_of(moved.to) - spot_of(moved.from)) > 0;
    if (!from_front && line.back_side == SideId::None) return std::nullopt;
    RenderSeg seg =
        from_front ? seg_along(map, moved.id, moved.from, moved.to) : seg_along(map, moved.id, moved.to, moved.from);
    seg.of_polyobject = true;
    seg.side = from_front ? line.front_side : line.back_side;
    if (line.flags.has(map::LineFlag::TwoSided)) seg.back = from_front ? line.back : line.front;
    // Fake contrast goes by where the map has the line, or a swinging door would flash as it passed each axis.
    seg.contrast = seg_along(map, moved.id, line.ray.from, line.ray.to()).contrast;
    return seg;
}

bool by_subsector(const PolyobjectSegs::Piece& a, const PolyobjectSegs::Piece& b) {
    return a.subsector < b.subsector;
}

}  // namespace

void PolyobjectSegs::place(const map::Map& map, RenderBsp& render_bsp, std::span<const scene::Polyobject> polyobjects,
                           const Eye& eye, const Projection& projection) {
    for (; !grown_.empty(); grown_.pop_back())
        render_bsp.nodes[grown_.back().node].boxes[grown_.back().side] = grown_.back().before;
    pieces_.clear();
    unsorted_.clear();
    for (const scene::Polyobject& polyobject : polyobjects) {
        for (const scene::Polyobject::Line& line : polyobject.lines) {
            const std::optional<RenderSeg> seg = side_facing(eye, map, line);
            if (seg && !columns_of(*seg, eye, projection).empty()) cut_along_nodes(map, render_bsp, *seg);
        }
    }

    std::sort(unsorted_.begin(), unsorted_.end(), [](const Piece& a, const Piece& b) {
        return std::pair(a.subsector, a.seg.line) < std::pair(b.subsector, b.seg.line);
    });
    for (auto first = unsorted_.begin(); first != unsorted_.end();) {
        const auto end = std::upper_bound(first, unsorted_.end(), *first, by_subsector);
        add_from_front_to_back({&*first, static_cast<std::size_t>(end - first)});
        first = end;
    }
    for (Piece& piece : pieces_) piece.columns = columns_of(piece.seg, eye, projection);
}

std::span<const PolyobjectSegs::Piece> PolyobjectSegs::in(SubsectorId subsector) const {
    const auto [first, end] =
        std::equal_range(pieces_.begin(), pieces_.end(), Piece{.subsector = subsector}, by_subsector);
    return std::span(pieces_).subspan(first - pieces_.begin(), end - first);
}

void PolyobjectSegs::cut_along_nodes(const map::Map& map, RenderBsp& render_bsp, const RenderSeg& whole) {
    descending_.emplace_back(map.bsp.root, whole);
    while (!descending_.empty()) {
        const auto [branch, seg] = descending_.back();
        descending_.pop_back();
        if (branch.is_subsector()) {
            keep_inside(map, render_bsp, seg, branch.subsector());
            continue;
        }
        RenderBsp::Node& node = render_bsp.nodes[branch.node()];
        const Spot along = spot_of(node.partition.delta);
        const Halves halves = divide(seg, node.partition.from, along * (1 / std::max(length(along), 1e-9)));
        for (const int side : {0, 1}) {
            const std::optional<RenderSeg>& half = side == 0 ? halves.front : halves.back;
            if (!half) continue;
            grown_.push_back({branch.node(), side, node.boxes[side]});
            node.boxes[side] = enclosing(node.boxes[side], Box::between(half->from, half->to));
            descending_.emplace_back(node.children[side], *half);
        }
    }
}

/// A leaf of the BSP takes in the void behind its walls, into which doors slide.
void PolyobjectSegs::keep_inside(const map::Map& map, const RenderBsp& render_bsp, RenderSeg seg,
                                 SubsectorId subsector) {
    for (const SegId id : map.bsp.subsectors[subsector].segs) {
        const RenderSeg& wall = render_bsp.segs[id];
        if (wall.back != SectorId::None || wall.of_polyobject) continue;
        const std::optional<RenderSeg> inside = divide(seg, wall).front;
        if (!inside) return;
        seg = *inside;
    }
    // A line with one sector on both sides is only a masked wall, whatever sector it has been moved to.
    const map::Line& line = map.lines[seg.line];
    if (seg.back != SectorId::None && line.front == line.back) seg.back = map.bsp.subsectors[subsector].sector;
    unsorted_.push_back({seg, subsector});
}

/// Builds a BSP of the pieces and reads it off, without keeping it. `waiting_` is a stack of groups, the nearest on
/// top. Every piece faces the eye, so what is in front of one comes before it.
void PolyobjectSegs::add_from_front_to_back(std::span<const Piece> of_one_subsector) {
    for (const Piece& piece : of_one_subsector) waiting_.push_back(piece.seg);
    group_starts_.assign(1, 0);
    while (!waiting_.empty()) {
        const std::size_t start = group_starts_.back();
        const RenderSeg divider = waiting_.back();
        waiting_.pop_back();
        nearer_.clear();
        std::size_t farther_end = start;
        for (std::size_t i = start; i < waiting_.size(); ++i) {
            const Halves halves = divide(waiting_[i], divider);
            if (halves.front) nearer_.push_back(*halves.front);
            if (halves.back) waiting_[farther_end++] = *halves.back;
        }
        waiting_.resize(farther_end);
        if (farther_end == start) group_starts_.pop_back();
        if (nearer_.empty()) {
            pieces_.push_back({divider, of_one_subsector.front().subsector});
            continue;
        }
        group_starts_.push_back(waiting_.size());
        waiting_.push_back(divider);
        group_starts_.push_back(waiting_.size());
        waiting_.insert(waiting_.end(), nearer_.begin(), nearer_.end());
    }
}

}  // namespace gehenna::render
