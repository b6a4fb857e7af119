#pragma once

#include <vector>

#include "render/frame.hpp"

namespace gehenna::render {

/// The floors and ceilings of a strip: its visplanes. Walls reveal them by column, but they are drawn by row, along
/// which depth and light are constant, and then turned over onto the canvas.
class Planes {
public:
    Planes();

    /// The band's edges must last until `draw`. Sky is drawn at once.
    void add(const Strip& strip, const Surface& surface, SectorId sector, const Band& band);
    /// Draws what was added, and forgets it.
    void draw(const Strip& strip);

private:
    static constexpr int none = -1;

    struct Plane {
        Surface surface;
        int last_piece = none;
    };
    struct Piece {
        Band band;
        int previous = none;  ///< Of the same plane.
    };

    Plane& plane_for(const Surface& surface);
    void draw_plane(const Strip& strip, const Plane& plane);
    /// Notes where a plane's pieces begin and end, and gives `rows` their extent.
    void outline(const Plane& plane, PlaneRows& rows);

    std::vector<Plane> planes_;
    std::vector<Piece> pieces_;
    std::vector<Columns> changes_;  ///< By row. All clear between planes.
    std::vector<RowBits> flips_;    ///< By 64 rows: where planes begin or end. All clear between strips.
    std::vector<Row> rows_;
};

}  // namespace gehenna::render
