#pragma once

#include <span>
#include <unordered_map>

#include "map/map.hpp"
#include "rules/rules.hpp"
#include "sim/grid.hpp"

namespace gehenna::sim {

/// What play works out from a map and the rules before it starts. It never changes, so snapshots share it.
class Layout {
public:
    Layout(const map::Map& map, const rules::Rules& rules);

    /// The map's, with the flags that the rules do not know removed.
    Table<LineId, map::Line> lines;
    /// The cells in which a thing may be touching each sector.
    Table<SectorId, CellRange> sector_cells;
    /// For each blockmap cell, where its lines begin in the map's lists.
    std::vector<std::uint32_t> cell_starts;

    std::span<const SectorId> sectors_tagged(int tag) const;
    std::span<const LineId> lines_tagged(int tag) const;

    bool rejects(SectorId from, SectorId to) const {
        const std::size_t bit = index_of(from) * sector_count_ + index_of(to);
        return bit / 8 < reject_.size() && (reject_[bit / 8] >> bit % 8 & 1) != 0;
    }

private:
    std::unordered_map<int, std::vector<SectorId>> sectors_by_tag_;
    std::unordered_map<int, std::vector<LineId>> lines_by_tag_;
    std::vector<std::uint8_t> reject_;
    std::size_t sector_count_;
};

}  // namespace gehenna::sim
