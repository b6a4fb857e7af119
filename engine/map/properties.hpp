#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/geometry.hpp"
#include "core/ids.hpp"
#include "core/sparse_table.hpp"
#include "defs/line_special.hpp"
#include "defs/sector_special.hpp"

// What UDMF and Hexen's format add to play. A map in Doom's format has none of it. What they add to the picture is in
// `Styles`.

namespace gehenna::map {

struct LineProperties {
    defs::SpecialCall call;
    defs::LineSettings settings;
    int health = 0;
    int health_group = 0;  ///< Unless 0, all lines with it lose health together.

    bool operator==(const LineProperties&) const = default;
};

struct WallScroll {
    SideId side{};
    defs::WallParts parts;
    Vec2 step;
};

/// What a sector's scrolling or thrust moves.
enum class Moved : std::uint8_t { Flat, Objects, Players, Monsters, Missiles };

struct PlaneProperties {
    Vec2 panning;
    Vec2 scroll;
    Flags<Moved, std::uint8_t> scrolls;

    bool operator==(const PlaneProperties&) const = default;
};

struct SectorThrust {
    enum class Where : std::uint8_t { OnFloor, InAir, OnCeiling };
    Vec2 force;
    Flags<Moved, std::uint8_t> moves;
    Flags<Where, std::uint8_t> where;

    bool operator==(const SectorThrust&) const = default;
};

/// A sector's damage is in its `defs::SectorType`.
struct SectorProperties {
    Fixed gravity = 1_units;  ///< A share of the level's.
    std::optional<Fixed> friction, move_factor;
    defs::SectorOptions options;
    PlaneProperties floor, ceiling;
    SectorThrust thrust;

    bool operator==(const SectorProperties&) const = default;
};

struct ThingProperties {
    int id = 0;
    defs::SpecialCall call;
    // Each is a share of the usual amount, or if negative the amount itself.
    Fixed gravity = 1_units, health = 1_units;
    double alpha = 1;
    bool dormant = false, translucent = false, invisible = false, counts_as_secret = false;

    bool operator==(const ThingProperties&) const = default;
};

struct Properties {
    SparseTable<LineId, LineProperties> lines;
    SparseTable<SectorId, SectorProperties> sectors;
    SparseTable<int, ThingProperties> things;  ///< By index in `Map::things`.
    std::vector<WallScroll> wall_scrolls;
    /// UDMF's `moreids`.
    std::vector<std::pair<int, LineId>> more_line_ids;
    std::vector<std::pair<int, SectorId>> more_sector_tags;
    /// Where a special names its script, its first argument is -1 for the first of these, -2 for the next, and so on.
    std::vector<std::string> script_names;
};

}  // namespace gehenna::map
