#include "map/nodes/writer.hpp"

#include <algorithm>
#include <numbers>
#include <unordered_map>

#include "map/nodes/divider.hpp"
#include "map/nodes/nodes.hpp"
#include "map/nodes/outline.hpp"

namespace gehenna::map {
namespace {

constexpr std::uint32_t no_index = 0xFFFFFFFF;

/// Numbers points, adding those that splits made after the map's own.
class VertexList {
public:
    explicit VertexList(std::span<const Vec2> own) : points_(own.begin(), own.end()) {
        for (std::size_t i = 0; i < own.size(); ++i) numbers_.try_emplace(key_of(own[i]), i);
    }

    std::size_t number(Vec2 point) {
        const auto [known, is_new] = numbers_.try_emplace(key_of(point), points_.size());
        if (is_new) points_.push_back(point);
        return known->second;
    }
    std::span<const Vec2> points() const { return points_; }

private:
    static std::uint64_t key_of(Vec2 point) { return std::bit_cast<std::uint64_t>(point); }

    std::vector<Vec2> points_;
    std::unordered_map<std::uint64_t, std::size_t> numbers_;
};

int nearest_unit(Fixed value) {
    return (value + Fixed{Fixed::one / 2}).to_int();
}

int next_unit(Fixed value) {
    return (value + Fixed{Fixed::one - 1}).to_int();
}

enum class Width : bool { Narrow, Wide };

void write_tree(ByteWriter& out, const Bsp& bsp, Width coordinates, Width children) {
    for (std::size_t i = 0; i < bsp.nodes.size(); ++i) {
        const auto [from, delta] = bsp.nodes[i].partition;
        for (const Fixed value : {from.x, from.y, delta.x, delta.y}) {
            coordinates == Width::Wide ? out.u32(value.raw) : out.u16(nearest_unit(value));
        }
        for (const Box& box : bsp.bounds[i]) {
            for (const int edge : {next_unit(box.top), box.bottom.to_int(), box.left.to_int(), next_unit(box.right)})
                out.u16(edge);
        }
        for (const Branch child : bsp.nodes[i].children) {
            const std::uint32_t leaf_bit = children == Width::Wide ? 0x80000000 : 0x8000;
            const std::uint32_t bits = child.is_subsector() ? leaf_bit | index_of(child.subsector()) : child.node();
            children == Width::Wide ? out.u32(bits) : out.u16(bits);
        }
    }
}

/// What the extended formats have in common. They differ in how a seg is written.
struct ExtendedNodes {
    std::size_t own_vertices;
    VertexList vertices;
    std::vector<std::size_t> subsector_sizes;
    ByteWriter segs;

    Bytes write(std::string_view signature, const Bsp& bsp, Width coordinates) const {
        ByteWriter out;
        out.text(signature);
        out.u32(own_vertices);
        out.u32(vertices.points().size() - own_vertices);
        for (const Vec2 point : vertices.points().subspan(own_vertices)) {
            out.u32(point.x.raw);
            out.u32(point.y.raw);
        }
        out.u32(subsector_sizes.size());
        std::size_t seg_count = 0;
        for (const std::size_t size : subsector_sizes) {
            out.u32(size);
            seg_count += size;
        }
        out.u32(seg_count);
        out.append(segs.bytes);
        out.u32(bsp.nodes.size());
        write_tree(out, bsp, coordinates, Width::Wide);
        return std::move(out.bytes);
    }
};

bool has_fractional_partition(const Node& node) {
    const auto [from, delta] = node.partition;
    return (from.x.raw | from.y.raw | delta.x.raw | delta.y.raw) % Fixed::one != 0;
}

}  // namespace

std::optional<BinaryLumps> write_doom_nodes(const Map& map, std::span<const Vec2> vertices) {
    VertexList list(vertices);
    ByteWriter segs, subsectors, nodes, points;
    for (const Seg& seg : map.bsp.segs) {
        for (const Vec2 end : {seg.from, seg.to}) {
            segs.u16(list.number({Fixed::from_int(nearest_unit(end.x)), Fixed::from_int(nearest_unit(end.y))}));
        }
        const Ray& ray = map.lines[seg.line].ray;
        const bool back = is_on_back(map.lines[seg.line], seg);
        const Spot start = spot_of(back ? ray.to() : ray.from);
        const Spot end = spot_of(back ? ray.from : ray.to());
        segs.u16(std::lrint(std::atan2(end.y - start.y, end.x - start.x) * 0x8000 / std::numbers::pi));
        segs.u16(index_of(seg.line));
        segs.u16(back);
        segs.u16(std::lrint(length(spot_of(seg.from) - start)));
    }
    constexpr int most = 0x7FFF;
    if (map.bsp.segs.size() > most || list.points().size() > most) return std::nullopt;

    for (const Subsector& subsector : map.bsp.subsectors) {
        subsectors.u16(subsector.segs.count);
        subsectors.u16(subsector.segs.first);
    }
    for (const Vec2 point : list.points()) {
        points.u16(point.x.to_int());
        points.u16(point.y.to_int());
    }
    write_tree(nodes, map.bsp, Width::Narrow, Width::Narrow);

    BinaryLumps lumps;
    lumps[MapLump::Vertexes] = std::move(points.bytes);
    lumps[MapLump::Segs] = std::move(segs.bytes);
    lumps[MapLump::Ssectors] = std::move(subsectors.bytes);
    lumps[MapLump::Nodes] = std::move(nodes.bytes);
    return lumps;
}

Bytes write_extended_nodes(const Map& map, std::span<const Vec2> vertices) {
    ExtendedNodes nodes{vertices.size(), VertexList(vertices)};
    for (const Subsector& subsector : map.bsp.subsectors) {
        nodes.subsector_sizes.push_back(subsector.segs.count);
        for (const SegId id : subsector.segs) {
            const Seg& seg = map.bsp.segs[id];
            nodes.segs.u32(nodes.vertices.number(seg.from));
            nodes.segs.u32(nodes.vertices.number(seg.to));
            nodes.segs.u16(index_of(seg.line));
            nodes.segs.u8(is_on_back(map.lines[seg.line], seg));
        }
    }
    return nodes.write("XNOD", map.bsp, Width::Narrow);
}

Bytes write_gl_nodes(const Map& map, std::span<const Vec2> vertices) {
    const bool wide =
        map.lines.size() >= 0xFFFF || std::any_of(map.bsp.nodes.begin(), map.bsp.nodes.end(), has_fractional_partition);
    ExtendedNodes nodes{vertices.size(), VertexList(vertices)};
    for (const std::vector<Edge>& outline : subsector_outlines(map)) {
        nodes.subsector_sizes.push_back(outline.size());
        for (const Edge& edge : outline) {
            const Seg* seg = edge.seg == SegId::None ? nullptr : &map.bsp.segs[edge.seg];
            const std::uint32_t line = seg ? index_of(seg->line) : no_index;
            nodes.segs.u32(nodes.vertices.number(edge.from));
            nodes.segs.u32(no_index);  // The seg on its other side, which is optional.
            wide ? nodes.segs.u32(line) : nodes.segs.u16(line);
            nodes.segs.u8(seg && is_on_back(map.lines[seg->line], *seg));
        }
    }
    return nodes.write(wide ? "XGL3" : "XGLN", map.bsp, wide ? Width::Wide : Width::Narrow);
}

}  // namespace gehenna::map
