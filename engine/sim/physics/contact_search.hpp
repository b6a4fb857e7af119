#pragma once

#include <climits>

#include "sim/physics/blockmap.hpp"

// Finds the actors that a move runs into, in the order of the cells' lists, which demos depend on.

namespace gehenna::sim {

/// Whether `mover` at `position` would overlap `other`, at any height, and `other` is a thing that can be run into.
inline bool is_in_contact(const Actor& mover, Vec2 position, const Actor& other) {
    const Vec2 gap = other.position - position;
    return other.is({Flag::Solid, Flag::Item, Flag::Shootable, Flag::Touchy}) &&
           std::max(abs(gap.x), abs(gap.y)) < other.radius + mover.radius;
}

/// Two columns of two, in the order of a search.
inline std::array<int, 4> four_cells_at(const Level& level, int left, int bottom) {
    const int last = cell_at(level, left + 1, bottom + 1);
    const int columns = level.grid.columns;
    if (last != no_cell && left >= 0 && bottom >= 0) return {last - columns - 1, last - 1, last - columns, last};
    return {cell_at(level, left, bottom), cell_at(level, left, bottom + 1), cell_at(level, left + 1, bottom), last};
}

/// How far a search through the cells can skip without missing a contact.
class FirstContact {
public:
    ActorId actor = ActorId::None;  ///< None if there is no contact at all.

    [[gnu::always_inline]] FirstContact(const Level& level, const Actor& mover, Vec2 position, CellRange range) {
        if (range.right - range.left < 2 && range.top - range.bottom < 2) [[likely]] {
            search(level, mover, position, range);
            return;
        }
        for (int left = range.left; left <= range.right; left += 2) {
            for (int bottom = range.bottom; bottom <= range.top; bottom += 2)
                search(level, mover, position, {left, range.right, bottom, range.top});
        }
    }

    int column() const { return place_ >> 16; }
    int row() const { return place_ & 0xFFFF; }

private:
    /// Takes in those of the four cells at the south-west corner that are in `range`.
    [[gnu::always_inline]] void search(const Level& level, const Actor& mover, Vec2 position, CellRange range) {
        const std::array cells = four_cells_at(level, range.left, range.bottom);
        level.work.footprints.for_each_near(cells, mover, position, [&](int which, ActorId id) {
            const int column = range.left + which / 2;
            const int row = range.bottom + which % 2;
            const int place = column << 16 | row;
            if (place > place_ || column > range.right || row > range.top) return;
            if (!is_in_contact(mover, position, level.actors[id])) return;
            // Only its list knows which of two in one cell comes first.
            actor = place == place_ ? level.cells[cells[which]] : id;
            place_ = place;
        });
    }

    int place_ = INT_MAX;  ///< Of its cell.
};

/// Visits the actors that `mover`, whose probe has just begun, is in contact with. A visit may change the probe, and
/// the search then goes on with whatever that holds.
inline bool all_contacts(Level& level, const Actor& mover, auto visit) {
    const Probe& probe = level.scratch.probe;
    const CellRange range = level.grid.cells_under(probe.box, widest_radius);
    const FirstContact first(level, mover, probe.position, range);
    if (first.actor == ActorId::None) return true;

    const auto visit_contact = [&](Actor& other) {
        const Actor& prober = level.actors[probe.actor];
        if (&other == &prober || !is_in_contact(prober, probe.position, other)) return true;
        ++level.work.probe_depth;
        const bool goes_on = visit(other);
        --level.work.probe_depth;
        return goes_on;
    };
    return all_actors_from(level, first.actor, visit_contact) &&
           all_actors_in(level, {first.column(), first.column(), first.row() + 1, range.top}, visit_contact) &&
           all_actors_in(level, {first.column() + 1, range.right, range.bottom, range.top}, visit_contact);
}

}  // namespace gehenna::sim
