#include "sim/physics/blockmap.hpp"

#include "sim/physics/touches.hpp"

namespace gehenna::sim {
namespace {

/// The actor keeps its link onward, so that a search standing on it can go on.
void leave_cell(Level& level, Actor& actor) {
    if (actor.cell == no_cell) return;
    if (Actor* previous = level.find(actor.previous_in_cell)) {
        previous->next_in_cell = actor.next_in_cell;
    } else {
        level.cells[actor.cell] = actor.next_in_cell;
    }
    if (Actor* next = level.find(actor.next_in_cell)) next->previous_in_cell = actor.previous_in_cell;
    actor.cell = no_cell;
}

void enter_cell(Level& level, Actor& actor) {
    actor.cell = cell_at(level, level.grid.column_at(actor.position.x), level.grid.row_at(actor.position.y));
    actor.previous_in_cell = ActorId::None;
    actor.next_in_cell = actor.cell == no_cell ? ActorId::None : std::exchange(level.cells[actor.cell], actor.id);
    if (Actor* next = level.find(actor.next_in_cell)) next->previous_in_cell = actor.id;
}

}  // namespace

void place(Level& level, Actor& actor, Vec2 position, SubsectorId subsector) {
    leave_cell(level, actor);
    actor.position = position;
    actor.last_placed = ++level.placings;
    actor.subsector = subsector;
    actor.sector = level.map().bsp.subsectors[subsector].sector;
    if (!actor.removed()) {
        if (level.rules().tracks_touched_sectors && !actor.is(Flag::NoSector)) update_touches(level, actor);
        if (!actor.is(Flag::NoBlockmap)) enter_cell(level, actor);
    }
    level.work.footprints.follow(actor);
}

void unlist(Level& level, Actor& actor) {
    leave_cell(level, actor);
    level.work.footprints.follow(actor);
    drop_touches(level, actor);
}

}  // namespace gehenna::sim
