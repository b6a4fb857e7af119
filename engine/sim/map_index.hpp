#pragma once

#include <span>
#include <unordered_map>

#include "map/map.hpp"
#include "rules/rules.hpp"
#include "sim/grid.hpp"
#include "sim/locator.hpp"
#include "sim/physics/empty_areas.hpp"

namespace gehenna::sim {

/// A box, to two units, as four fields of one word, so that one subtraction compares all its edges.
struct Bounds {
    std::uint64_t edges;

    /// The far edges are complemented, which reverses their order.
    static Bounds of(const Box& box) { return {pack(box.left.raw, box.bottom.raw, ~box.right.raw, ~box.top.raw)}; }
    /// If `other` overlaps `box`, `of(other)` is within this.
    static Bounds limit(const Box& box) {
        return {pack(box.right.raw, box.top.raw, ~box.left.raw, ~box.bottom.raw) | spare_bits};
    }

    bool within(Bounds limit) const { return (~(limit.edges - edges) & spare_bits) == 0; }

private:
    /// Each field's highest, which a subtraction may borrow.
    static constexpr std::uint64_t spare_bits = 0x8000'8000'8000'8000U;

    static std::uint64_t pack(int a, int b, int c, int d) {
        const auto field = [](int edge) -> std::uint64_t { return (edge >> 17) + 0x4000; };
        return field(a) | field(b) << 16 | field(c) << 32 | field(d) << 48;
    }
};

/// What play works out from a map and the rules before it starts. It never changes, so snapshots share it.
class MapIndex {
public:
    MapIndex(const map::Map& map, const rules::Rules& rules);

    /// The map's, with the flags that the rules do not know removed.
    Table<LineId, map::Line> lines;
    /// The cells in which a thing may be touching each sector.
    Table<SectorId, CellRange> sector_cells;
    /// For each blockmap cell, its part of the map's lists.
    std::vector<std::span<const LineId>> cell_lines;
    /// Apart from `lines`, as most lines near a mover are ruled out by this alone.
    Table<LineId, Bounds> line_bounds;
    Locator locator;
    EmptyAreas empty_areas;

    /// All that sight needs of a seg, in half a cache line.
    struct alignas(32) SightSeg {
        Ray ray;  ///< Of its whole line.
        LineId line;
        SectorId front, back;
    };
    Table<SegId, SightSeg> sight_segs;

    /// A two-sided line, as a way out of a sector.
    struct Passage {
        LineId line;
        SectorId beyond;
    };
    /// Each sector's in turn, in the order of its lines.
    std::vector<Passage> passages;
    /// Where each sector's passages start and end.
    Table<SectorId, std::pair<int, int>> sector_passages;

    /// For each node of the BSP, the bounds of all the lines that have a seg under it.
    std::vector<Box> node_line_bounds;

    /// The way up the BSP. The root has a node of -1.
    struct Parent {
        int node = -1;
        int half = 0;
    };
    std::vector<Parent> node_parents;
    Table<SubsectorId, Parent> subsector_parents;

    struct MusicChanger {
        SectorId sector;
        int number, thing;
    };
    std::vector<MusicChanger> music_changers;
    struct AmbientSource {
        int number, thing;
    };
    std::vector<AmbientSource> ambient_sources;

    std::vector<SectorId> secret_sectors;

    bool has_line_health = false;

    std::span<const LineId> lines_in_health_group(int group) const;
    std::span<const SectorId> sectors_tagged(int tag) const;
    std::span<const LineId> lines_tagged(int tag) const;

    bool rejects(SectorId from, SectorId to) const {
        const std::size_t bit = index_of(from) * sector_count_ + index_of(to);
        return bit / 8 < reject_.size() && (reject_[bit / 8] >> bit % 8 & 1) != 0;
    }

private:
    void note_passages(const map::Map& map);
    void note_parents(const map::Bsp& bsp, map::Branch branch, Parent parent);
    Box note_line_bounds(const map::Bsp& bsp, map::Branch branch);

    std::unordered_map<int, std::vector<SectorId>> sectors_by_tag_;
    std::unordered_map<int, std::vector<LineId>> lines_by_tag_, lines_by_health_group_;
    std::vector<std::uint8_t> reject_;
    std::size_t sector_count_;
};

}  // namespace gehenna::sim
