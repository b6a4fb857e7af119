#pragma once

#include <span>
#include <unordered_map>

#include "map/map.hpp"
#include "rules/rules.hpp"
#include "sim/grid.hpp"
#include "sim/locator.hpp"
#include "sim/physics/empty_areas.hpp"

namespace gehenna::sim {

/// A box as four lanes that one vector comparison can test: its far edges are complemented, which reverses their order.
struct Bounds {
    using Lanes = std::int32_t __attribute__((vector_size(16)));
    Lanes lanes;

    static Bounds of(const Box& box) { return {Lanes{box.left.raw, box.bottom.raw, ~box.right.raw, ~box.top.raw}}; }
    /// What `of(other)` must be below in every lane, for `other` to overlap `box`.
    static Bounds limit(const Box& box) { return {Lanes{box.right.raw, box.top.raw, ~box.left.raw, ~box.bottom.raw}}; }

    bool below(const Bounds& limit) const {
        const auto halves = std::bit_cast<std::array<std::int64_t, 2>>(lanes < limit.lanes);
        return (halves[0] & halves[1]) == -1;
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
