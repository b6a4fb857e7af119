#pragma once

#include "sim/level.hpp"
#include "sim/physics/sides.hpp"

// Searches of the blockmap. A visitor returns false to stop, and the search then returns false.

namespace gehenna::sim {

inline int cell_at(const Level& level, int column, int row) {
    const Grid& grid = level.grid;
    if (column < 0 || row < 0 || column >= grid.columns || row >= grid.rows) return no_cell;
    const std::int64_t cell = std::int64_t{row} * grid.columns + column;
    return cell < std::ssize(level.cells) ? static_cast<int>(cell) : no_cell;
}

/// Makes every line unvisited.
inline void new_stamp(Level& level) {
    Workspace& work = level.work;
    if (++work.stamp != 0) return;
    std::fill(work.line_stamps.begin(), work.line_stamps.end(), 0);
    work.stamp = 1;
}

/// Whether this is the first visit to `line` since the last new stamp.
inline bool first_visit(Level& level, LineId line) {
    return std::exchange(level.work.line_stamps[line], level.work.stamp) != level.work.stamp;
}

/// Visits the ids of a cell's lines, whether visited or not: those of the polyobjects over it, and then its own.
inline bool all_line_ids_in_cell(const Level& level, int cell, auto&& visit) {
    if (cell == no_cell) return true;
    const auto visit_each = [&](const auto& lines) {
        for (const LineId id : lines) {
            if (!visit(id)) return false;
        }
        return true;
    };
    if (const std::vector<PolyobjectId>* polyobjects = level.polyobjects.cells.find(cell)) [[unlikely]] {
        for (const PolyobjectId id : *polyobjects) {
            if (id != PolyobjectId::None && !visit_each(level.map().polyobjects.all[id].lines)) return false;
        }
    }
    return visit_each(level.index().cell_lines[cell]);
}

/// Visits the cell's unvisited lines, as `visit(LineId, const map::Line&)`.
inline bool all_lines_in_cell(Level& level, int cell, auto&& visit) {
    return all_line_ids_in_cell(level, cell,
                                [&](LineId id) { return !first_visit(level, id) || visit(id, level.line(id)); });
}

/// Visits `first` and those after it in its cell. The link is read after each visit, even if the actor has left.
inline bool all_actors_from(Level& level, ActorId first, auto&& visit) {
    for (Actor* actor = level.find(first); actor != nullptr; actor = level.find(actor->next_in_cell)) {
        if (!visit(*actor)) return false;
    }
    return true;
}

/// The last to enter comes first.
inline bool all_actors_in_cell(Level& level, int cell, auto&& visit) {
    return cell == no_cell || all_actors_from(level, level.cells[cell], visit);
}

/// Visits cells column by column.
inline bool all_cells(Level& level, CellRange range, auto&& visit) {
    for (int column = range.left; column <= range.right; ++column) {
        for (int row = range.bottom; row <= range.top; ++row) {
            if (!visit(cell_at(level, column, row))) return false;
        }
    }
    return true;
}

inline bool all_lines_near(Level& level, const Box& box, auto&& visit) {
    return all_cells(level, level.grid.cells_under(box),
                     [&](int cell) { return all_lines_in_cell(level, cell, visit); });
}

/// Visits the unvisited lines that pass through `box`, which a visit may change.
inline bool all_lines_through(Level& level, const Box& box, auto&& visit) {
    // The shortcuts below know only where lines were drawn.
    if (level.has_polyobjects()) [[unlikely]] {
        return all_lines_near(level, box, [&](LineId id, const map::Line& line) {
            return !crosses(level, line, box) || visit(id, line);
        });
    }
    const MapIndex& index = level.index();
    if (index.empty_areas.contains(box)) return true;
    const Bounds* bounds = index.line_bounds.items.data();
    std::uint32_t* stamps = level.work.line_stamps.items.data();
    const std::uint32_t stamp = level.work.stamp;
    Bounds limit = Bounds::limit(box);
    return all_cells(level, level.grid.cells_under(box), [&](int cell) {
        if (cell == no_cell) return true;
        for (const LineId id : index.cell_lines[cell]) {
            // The bounds come first, as they nearly always decide, and so predictably.
            const std::uint32_t last_visit = std::exchange(stamps[index_of(id)], stamp);
            if (!bounds[index_of(id)].within(limit) || last_visit == stamp || !crosses(level, index.lines[id], box))
                continue;
            if (!visit(id, index.lines[id])) return false;
            limit = Bounds::limit(box);
        }
        return true;
    });
}

inline bool all_actors_in(Level& level, CellRange range, auto&& visit) {
    return all_cells(level, range, [&](int cell) { return all_actors_in_cell(level, cell, visit); });
}

inline bool all_actors_near(Level& level, const Box& box, auto&& visit) {
    return all_actors_in(level, level.grid.cells_under(box, widest_radius), visit);
}

/// Puts `actor` at `position`, which lies in `subsector`, and lists it there.
void place(Level& level, Actor& actor, Vec2 position, SubsectorId subsector);
inline void place(Level& level, Actor& actor, Vec2 position) {
    place(level, actor, position, level.index().locator.subsector_at(position));
}

/// Moves `actor` but leaves it listed where it was, as Doom does in places.
inline void shift(Level& level, Actor& actor, Vec2 position) {
    actor.position = position;
    level.work.footprints.follow(actor);
}

inline void set_radius(Level& level, Actor& actor, Fixed radius) {
    actor.radius = radius;
    level.work.footprints.follow(actor);
}

/// Takes `actor` out of its cell and sectors.
void unlist(Level& level, Actor& actor);

}  // namespace gehenna::sim
