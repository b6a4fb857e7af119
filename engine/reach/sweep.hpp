#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/lists.hpp"
#include "core/spot.hpp"
#include "core/table.hpp"

// Divides the plane by which of many overlapping shapes cover it, one row of whole coordinates at a time.

namespace gehenna::reach {

/// A connected set of points that all have the same labels.
enum class AreaId : std::int32_t { None = -1 };

/// In whole units, with both ends.
struct Bounds {
    int left = 0, right = 0, bottom = 0, top = 0;

    static Bounds around(Vec2 centre, int radius);
    Vec2 centre() const { return {Fixed::from_int((left + right) / 2), Fixed::from_int((bottom + top) / 2)}; }
    void add(const Bounds& other);
};

/// Between their nearest points.
double distance_between(const Bounds& a, const Bounds& b);

/// The points within `radius` of a segment, on both axes.
struct Shape {
    static constexpr int wall = -1;  ///< As a label: no area lies under the shape.
    enum class Part : std::uint8_t { Whole, Front, Back };

    Spot from, to;
    double radius = 0;
    int label = wall;
    int second_label = label;
    Part part = Part::Whole;

    int first_row() const;
    int last_row() const;
};

/// A stretch of the border between two areas.
struct Border {
    static constexpr int tile_shift = 6, longest = 1 << tile_shift;  ///< On either axis.

    AreaId a{}, b{};
    Bounds bounds;
};

class Sweep {
public:
    struct Area {
        Vec2 spot;  ///< One of its points.
        Bounds bounds;
        std::int64_t size = 0;
    };
    /// It lasts until the next of its row.
    struct Run {
        int left = 0;
        AreaId area = AreaId::None;
    };

    Sweep() = default;
    /// Labels are below `label_count`. Time and memory grow with the rows that the shapes cover.
    Sweep(std::vector<Shape> shapes, int label_count);

    Table<AreaId, Area> areas;
    Lists<AreaId, int> labels;
    std::vector<Border> borders;

    /// None under a wall, and beyond the outermost shapes.
    AreaId area_at(Vec2 point) const;
    /// Each once.
    std::vector<AreaId> areas_in(const Bounds& bounds) const;
    /// From left to right.
    std::span<const Run> row(int y) const;

private:
    friend class Sweeper;

    int first_row_ = 0;
    std::vector<std::size_t> row_starts_;
    std::vector<Run> runs_;
};

}  // namespace gehenna::reach
