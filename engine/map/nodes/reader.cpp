#include <fmt/core.h>

#include "map/limits.hpp"
#include "map/nodes/nodes.hpp"
#include "wad/compression.hpp"

namespace gehenna::map {
namespace {

/// How wide one format's fields are, in bytes.
struct NodeLayout {
    std::string_view signature;  ///< Of the extended formats, after the X or Z.
    int line_index = 2;
    int coordinate = 2;  ///< Of a partition. Four bytes are 16.16.
    int child = 4;
    bool gl = false;  ///< Segs close each subsector, and each ends where the next begins.

    std::size_t node_size() const { return 4 * coordinate + 16 + 2 * child; }
    std::size_t seg_size() const { return 9 + line_index; }
};

constexpr NodeLayout doom_layout{.child = 2};
constexpr NodeLayout deep_layout{};
constexpr NodeLayout extended_layouts[] = {
    {"NOD"},
    {.signature = "GLN", .gl = true},
    {.signature = "GL2", .line_index = 4, .gl = true},
    {.signature = "GL3", .line_index = 4, .coordinate = 4, .gl = true},
};
constexpr std::string_view deep_signature{"xNd4\0\0\0\0", 8};
constexpr std::size_t max_inflated_nodes = 64 * max_segs;

const NodeLayout* extended_layout_of(ByteView bytes) {
    const std::string_view text = as_text(bytes);
    if (!text.starts_with('X') && !text.starts_with('Z')) return nullptr;
    for (const NodeLayout& layout : extended_layouts) {
        if (text.substr(1).starts_with(layout.signature)) return &layout;
    }
    return nullptr;
}

/// Thrown within this file, and never out of it.
struct Damage {
    MapLump lump;
    std::string what;
};

Bytes inflate_nodes(ByteView packed, MapLump lump) {
    std::optional<Bytes> bytes = wad::inflate(packed, max_inflated_nodes);
    if (!bytes) throw Damage{lump, "cannot be unpacked"};
    return std::move(*bytes);
}

std::uint32_t read_index(ByteReader& in, int width) {
    return width == 2 ? in.u16() : in.u32();
}

class NodeReader {
public:
    NodeReader(const Map& map, std::span<const Vec2> vertices)
        : map_(map), vertices_(vertices.begin(), vertices.end()) {}

    /// Doom's three lumps, or DeePBSP's, which widen the indices.
    Bsp read_plain(ByteView nodes, ByteView subsectors, ByteView segs) {
        const bool deep = as_text(nodes).starts_with(deep_signature);
        const int wide = deep ? 4 : 2;

        lump_ = MapLump::Segs;
        ByteReader in(segs);
        const std::size_t seg_count = checked_count(segs.size() / (2 * wide + 8));
        bsp_.segs.items.reserve(seg_count);
        for (std::size_t i = 0; i < seg_count; ++i) {
            const Vec2 from = vertex(read_index(in, wide));
            const Vec2 to = vertex(read_index(in, wide));
            const Angle angle = Angle::wrap(std::int64_t{in.u16()} << 16);
            if (map_.dialect == defs::Dialect::Hexen) bsp_.seg_angles.add(angle);
            const std::uint32_t line = in.u16();
            add_seg(from, to, line, in.u16() != 0);
            in.skip(2);  // The offset, which the line gives more exactly.
        }

        lump_ = MapLump::Ssectors;
        in = ByteReader(subsectors);
        for (std::size_t left = checked_count(subsectors.size() / (2 + wide)); left > 0; --left) {
            const std::size_t count = in.u16();
            add_subsector(read_index(in, wide), count);
        }

        lump_ = MapLump::Nodes;
        const NodeLayout& layout = deep ? deep_layout : doom_layout;
        in = ByteReader(nodes.subspan(deep ? deep_signature.size() : 0));
        return read_tree(in, checked_count(in.remaining() / layout.node_size()), layout);
    }

    /// ZDoom's formats, which hold everything in one lump.
    Bsp read_extended(ByteView bytes, MapLump lump, const NodeLayout& layout) {
        lump_ = lump;
        const Bytes inflated = bytes.front() == 'Z' ? inflate_nodes(bytes.subspan(4), lump) : Bytes{};
        ByteReader in(bytes.front() == 'Z' ? ByteView(inflated) : bytes.subspan(4));

        const std::size_t own_vertices = in.u32();
        if (own_vertices > vertices_.size()) fail("was built for a map with more vertices");
        vertices_.resize(own_vertices);
        for (std::size_t left = read_count(in, 8); left > 0; --left) vertices_.push_back({{in.i32()}, {in.i32()}});

        const std::size_t subsector_count = read_count(in, 4);
        ByteReader sizes(in.take(4 * subsector_count));
        const std::size_t seg_count = read_count(in, layout.seg_size());
        bsp_.segs.items.reserve(seg_count);
        ByteReader segs(in.take(seg_count * layout.seg_size()));
        for (std::size_t i = 0; i < subsector_count; ++i) {
            const ByteView own = segs.take(sizes.u32() * layout.seg_size());
            if (segs.overran()) fail("its subsectors need more segs than it has");
            read_extended_subsector(own, layout);
        }
        return read_tree(in, read_count(in, layout.node_size()), layout);
    }

private:
    [[noreturn]] void fail(std::string what) const { throw Damage{lump_, std::move(what)}; }

    std::size_t checked_count(std::size_t count) const {
        if (count > max_segs) fail(fmt::format("holds over the limit of {} entries", max_segs));
        return count;
    }

    std::size_t read_count(ByteReader& in, std::size_t entry_size) const {
        const std::size_t count = in.u32();
        if (in.overran() || count > in.remaining() / entry_size) fail("is cut short");
        return checked_count(count);
    }

    Vec2 vertex(std::uint32_t index) const {
        if (index >= vertices_.size())
            fail(fmt::format("seg {} uses vertex {}, which is absent", bsp_.segs.size(), index));
        return vertices_[index];
    }

    void add_seg(Vec2 from, Vec2 to, std::uint32_t index, bool back) {
        const auto line = static_cast<LineId>(index);
        if (!map_.lines.has(line))
            fail(fmt::format("seg {} lies on linedef {}, which is absent", bsp_.segs.size(), index));
        if (back && map_.lines[line].back_side == SideId::None) {
            fail(fmt::format("seg {} lies on the back of linedef {}, which has none", bsp_.segs.size(), index));
        }
        bsp_.segs.add(make_seg(map_, from, to, line, back));
    }

    void add_subsector(std::size_t first, std::size_t count) {
        if (first + std::max<std::size_t>(count, 1) > bsp_.segs.items.size()) {
            fail(fmt::format("subsector {} uses segs that are absent", bsp_.subsectors.size()));
        }
        bsp_.subsectors.add({{static_cast<int>(first), static_cast<int>(count)}, bsp_.segs.items[first].front});
    }

    void read_extended_subsector(ByteView segs, const NodeLayout& layout) {
        const std::uint32_t no_line = layout.line_index == 2 ? 0xFFFF : 0xFFFFFFFF;
        const int first = bsp_.segs.size();
        for (ByteReader in(segs); in.remaining() > 0;) {
            const std::uint32_t from = in.u32();
            std::uint32_t to = in.u32();
            const std::uint32_t line = read_index(in, layout.line_index);
            const bool back = in.u8() != 0;
            if (layout.gl) to = ByteReader(segs.subspan(in.position() % segs.size())).u32();
            if (!layout.gl || line != no_line) add_seg(vertex(from), vertex(to), line, back);
        }
        add_subsector(first, bsp_.segs.size() - first);
    }

    Branch read_child(ByteReader& in, std::size_t node_count, const NodeLayout& layout) const {
        const std::uint32_t leaf_bit = 1U << (8 * layout.child - 1);
        const std::uint32_t bits = read_index(in, layout.child);
        // Doom takes -1 for the first subsector.
        const std::uint32_t index = bits == 2 * leaf_bit - 1 ? 0 : bits & ~leaf_bit;
        const bool leaf = (bits & leaf_bit) != 0;
        if (index >= (leaf ? bsp_.subsectors.items.size() : node_count)) {
            fail(fmt::format("node {} leads to {} {}, which is absent", bsp_.nodes.size(), leaf ? "subsector" : "node",
                             index));
        }
        return leaf ? Branch::to_subsector(static_cast<SubsectorId>(index)) : Branch::to_node(static_cast<int>(index));
    }

    Bsp read_tree(ByteReader& in, std::size_t count, const NodeLayout& layout) {
        const auto whole = [&] { return Fixed::from_int(in.i16()); };
        const auto coordinate = [&] { return layout.coordinate == 2 ? whole() : Fixed{in.i32()}; };
        bsp_.nodes.reserve(count);
        bsp_.bounds.resize(count);
        for (std::array<Box, 2>& bounds : bsp_.bounds) {
            const Ray partition{{coordinate(), coordinate()}, {coordinate(), coordinate()}};
            for (Box& box : bounds) {
                for (Fixed* edge : {&box.top, &box.bottom, &box.left, &box.right}) *edge = whole();
            }
            bsp_.nodes.push_back({partition, {read_child(in, count, layout), read_child(in, count, layout)}});
        }
        if (count == 0 && bsp_.subsectors.size() != 1) fail("has no nodes");
        bsp_.root = count == 0 ? Branch::to_subsector(SubsectorId{0}) : Branch::to_node(static_cast<int>(count) - 1);
        check_tree();
        return std::move(bsp_);
    }

    /// Makes sure that a walk of the whole tree is short.
    void check_tree() const {
        std::vector<bool> reached(bsp_.nodes.size());
        std::int64_t segs_allowed = std::int64_t{4} * bsp_.segs.size();
        std::vector<std::pair<Branch, int>> pending{{bsp_.root, 0}};
        while (!pending.empty()) {
            const auto [branch, depth] = pending.back();
            pending.pop_back();
            if (branch.is_subsector()) {
                segs_allowed -= bsp_.subsectors[branch.subsector()].segs.count;
                if (segs_allowed < 0) fail("reaches the same segs over and over");
                continue;
            }
            if (reached[branch.node()]) fail(fmt::format("node {} is reached twice", branch.node()));
            if (depth >= Bsp::max_depth) fail(fmt::format("is over {} nodes deep", Bsp::max_depth));
            reached[branch.node()] = true;
            for (const Branch child : bsp_.nodes[branch.node()].children) pending.emplace_back(child, depth + 1);
        }
    }

    const Map& map_;
    std::vector<Vec2> vertices_;
    MapLump lump_ = MapLump::Nodes;
    Bsp bsp_;
};

}  // namespace

std::optional<Bsp> read_nodes(const wad::Archive& archive, const MapLumps& lumps, const Map& map,
                              std::span<const Vec2> vertices, Diagnostics& diagnostics) {
    const auto bytes = [&](MapLump lump) { return archive.bytes(lumps.ids[lump]); };
    try {
        NodeReader reader(map, vertices);
        for (const MapLump lump : {MapLump::Znodes, MapLump::Nodes, MapLump::Ssectors}) {
            if (const NodeLayout* layout = extended_layout_of(bytes(lump)))
                return reader.read_extended(bytes(lump), lump, *layout);
        }
        if (!bytes(MapLump::Znodes).empty()) throw Damage{MapLump::Znodes, "is in an unknown format"};
        if (bytes(MapLump::Segs).empty() && bytes(MapLump::Ssectors).empty()) return std::nullopt;
        return reader.read_plain(bytes(MapLump::Nodes), bytes(MapLump::Ssectors), bytes(MapLump::Segs));
    } catch (const Damage& damage) {
        diagnostics.warn(place_of(archive, lumps, damage.lump), damage.what, "building new nodes");
        return std::nullopt;
    }
}

}  // namespace gehenna::map
