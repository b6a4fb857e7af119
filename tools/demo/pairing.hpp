#pragma once

#include "demo/inputs.hpp"

namespace gehenna::demotool {

inline constexpr int unpaired = -1;

/// A record's number in the baseline and now. One of them is `unpaired` if it was added or removed.
struct RecordPair {
    int before = unpaired, after = unpaired;

    auto operator<=>(const RecordPair&) const = default;
};

/// Two versions of a map's things, lines or sectors, and which is which.
struct PairedRecords {
    std::vector<Records::Row> before, after;
    std::vector<int> became;  ///< For each of `before`, its number in `after`.
    std::vector<int> was;     ///< And the other way round.

    /// All of both, in one version's order. A record that this version lacks follows its neighbour in the other.
    std::vector<RecordPair> in_old_order() const;
    std::vector<RecordPair> in_new_order() const;
};

/// Editors renumber when they delete, so records are paired by what they hold before they are by number.
struct PairedMap {
    PairedMap(const MapInputs& before, const MapInputs& after);

    /// Whether the baseline has the sectors of each line, as version 1 does not.
    bool knows_sides() const;
    /// Whether a line that both versions have lies between the same sectors in each.
    bool faces_same_sectors(RecordPair line) const;

    Name name;
    PairedRecords things, lines, sectors;
    std::vector<Fact> facts_before, facts_after;
};

/// The sector that a line's `Front` or `Back` column names, or `unpaired`.
inline int sector_in(const Records::Row& line, int column) {
    return line[column] - 1;
}

}  // namespace gehenna::demotool
