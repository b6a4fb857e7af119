#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/geometry.hpp"
#include "core/table.hpp"

// Polyobjects: walls that are drawn out of the way in an editor, and then placed and moved as a whole in play.

namespace gehenna::map {

struct Map;

/// The things whose angle is a polyobject's number: its anchor, and a start spot for each kind of `Contact`.
inline constexpr int polyobject_anchor = 9300, first_polyobject_spot = 9301, last_polyobject_spot = 9303;

constexpr bool is_polyobject_thing(int type) {
    return type >= polyobject_anchor && type <= last_polyobject_spot;
}

struct Polyobject {
    /// What it does to a thing in its way.
    enum class Contact : std::uint8_t {
        Pushes,
        Crushes,  ///< Hurts one that it cannot push.
        Hurts,
    };

    /// The nodes may have cut a line into several, and play depends on that: each pushes things by itself.
    struct Seg {
        LineId line{};
        Vec2 from;
        Angle angle;
    };

    int number = 0;
    Contact contact{};
    Vec2 anchor;  ///< The point among its lines that it turns about.
    Vec2 start;   ///< Where that point is put in play.
    PolyobjectId mirror = PolyobjectId::None;
    std::vector<LineId> lines;  ///< Each once, and in no other polyobject.
    std::vector<Seg> segs;
};

struct Polyobjects {
    static constexpr int no_slot = -1;

    Table<PolyobjectId, Polyobject> all;  ///< In the order of their start spots.
    std::map<int, PolyobjectId> by_number;
    /// Counts the polyobjects' lines, in their order. Empty if there are none.
    Table<LineId, int> line_slots;

    PolyobjectId find(int number) const {
        const auto found = by_number.find(number);
        return found == by_number.end() ? PolyobjectId::None : found->second;
    }
};

/// Gathers them from the things, line specials and segs of `map`. A malformed one is named, and left out.
Polyobjects find_polyobjects(const Map& map, Diagnostics& diagnostics);

}  // namespace gehenna::map
