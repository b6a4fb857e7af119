#pragma once

#include <string>
#include <vector>

#include "reach/floorplan.hpp"
#include "reach/specials.hpp"

namespace gehenna::reach {

/// A line's special that is within arm's length of some point of an area.
struct Switch {
    SpecialId special{};
    bool from_behind = false;
    std::vector<LineId> shut_lines;  ///< Between the two. They must have opened.

    bool operator==(const Switch&) const = default;
};

/// All that is worked out once about a map, for any number of explorations.
struct Survey {
    explicit Survey(const MapAnalysis& analysed);

    const MapAnalysis& analysis;
    const Floorplan plan;
    const Specials specials;
    /// What the map has that may take a player further than can be worked out, such as "scripts". Usually empty.
    const std::string doubt;

    Lists<AreaId, Switch> switches;
    /// From where a line's special is used or crossed.
    Lists<SpecialId, AreaId> approaches;

    // Where a teleporter leads on any of those skills. Each is empty for any other special.
    std::vector<ThingId> landings(const Special& teleporter, Flags<Skill> skills) const;
    std::vector<AreaId> destinations(const Special& teleporter, Flags<Skill> skills) const;
};

}  // namespace gehenna::reach
