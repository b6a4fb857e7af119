#pragma once

#include "map/map.hpp"
#include "rules/rules.hpp"

namespace gehenna::sim {

/// A rectangle of blockmap cells, edges included.
struct CellRange {
    int left, right, bottom, top;
};

/// An actor is listed in the cell of its centre, so searches reach this far beyond. Wider ones can be missed.
inline constexpr Fixed widest_radius = 32_units;

/// Where the blockmap lies. An overflow can rewrite it, so it is state.
struct Grid {
    Vec2 origin;
    int columns = 0, rows = 0;
    bool overflows = false;  ///< The cells over 32768 units from the origin cannot be reached.

    static Grid of(const map::Blockmap& blockmap, const rules::Rules& rules) {
        return {blockmap.origin, blockmap.columns, blockmap.rows, rules.options.blockmap_overflows};
    }

    int column_at(Fixed x) const { return unwrapped(x - origin.x, columns); }
    int row_at(Fixed y) const { return unwrapped(y - origin.y, rows); }
    CellRange cells_under(const Box& box, Fixed margin = {}) const {
        return {column_at(box.left - margin), column_at(box.right + margin), row_at(box.bottom - margin),
                row_at(box.top + margin)};
    }

    GEHENNA_FIELDS(origin, columns, rows, overflows)

private:
    /// Past 32768 units an offset wraps to negative; on a map that wide, it means the far side.
    int unwrapped(Fixed offset, int extent) const {
        const int cell = offset.raw >> map::Blockmap::cell_shift;
        return cell <= extent - 512 && extent <= 512 && !overflows ? cell + 512 : cell;
    }
};

}  // namespace gehenna::sim
