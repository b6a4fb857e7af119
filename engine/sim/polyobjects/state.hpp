#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"
#include "core/sparse_table.hpp"
#include "core/table.hpp"
#include "sim/effect_id.hpp"

namespace gehenna::sim {

/// Where a polyobject is. Its shape is in the map, and its lines are worked out from the two.
struct Placement {
    Vec2 position;
    Angle angle;
    bool turned = false;  ///< At any time. The tables' turn by 0 is not quite none.

    GEHENNA_FIELDS(position, angle, turned)
};

struct Polyobject {
    Placement placement;
    SubsectorId subsector = SubsectorId::None;  ///< It blocks only a line of sight that passes through this one.
    EffectId mover = EffectId::None;            ///< The last one that started, while that runs.
    bool jammed = false;  ///< It counts as moving, though it has stopped. See `PolyobjectMover::jams`.

    GEHENNA_FIELDS(placement, subsector, mover, jammed)
};

/// All empty in a map that has none.
struct Polyobjects {
    Table<PolyobjectId, Polyobject> all;
    /// Those over each blockmap cell. One that leaves makes a gap, which the next to come fills.
    SparseTable<int, std::vector<PolyobjectId>> cells;

    GEHENNA_FIELDS(all, cells)
};

/// Slides or turns a polyobject. A door then waits, and goes back.
struct PolyobjectMover {
    PolyobjectId polyobject = PolyobjectId::None;
    bool turns = false;
    // Speeds and distances are the raw values of angles if it turns, and else of lengths.
    int speed = 0;
    std::uint32_t left = 0;
    Angle heading;
    Vec2 step;
    bool stopped = false;

    bool is_door = false, closing = false;
    std::uint32_t full_distance = 0;
    int wait = 0, countdown = 0;

    /// Hexen's bug, which dsda-doom keeps: a polyobject that rotates takes its mirror's mover for its own, and so never
    /// learns that it has stopped. This is that polyobject.
    PolyobjectId jams = PolyobjectId::None;

    GEHENNA_FIELDS(polyobject, turns, speed, left, heading, step, stopped, is_door, closing, full_distance, wait,
                   countdown, jams)
};

}  // namespace gehenna::sim
