#include "sim/physics/touches.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"

namespace gehenna::sim {
namespace {

void mark_touches_stale(Level& level, const Actor& actor) {
    for (TouchId id = actor.first_touch; id != TouchId::None; id = level.touches[id].next_of_actor) {
        level.touches[id].stale = true;
    }
}

/// A sector that was already touched keeps its place in both lists.
void touch_sector(Level& level, Actor& actor, SectorId sector) {
    for (TouchId id = actor.first_touch; id != TouchId::None; id = level.touches[id].next_of_actor) {
        if (level.touches[id].sector == sector) {
            level.touches[id].stale = false;
            return;
        }
    }
    TouchId& first = level.sector_play[sector].first_touch;
    actor.first_touch = level.touches.add(
        {.actor = actor.id, .sector = sector, .next_of_actor = actor.first_touch, .next_in_sector = first});
    if (first != TouchId::None) level.touches[first].previous_in_sector = actor.first_touch;
    first = actor.first_touch;
    ++level.work.touch_changes;
}

void drop_stale_touches(Level& level, Actor& actor) {
    for (TouchId* link = &actor.first_touch; *link != TouchId::None;) {
        Touch& touch = level.touches[*link];
        if (!touch.stale) {
            link = &touch.next_of_actor;
            continue;
        }
        const TouchId before = touch.previous_in_sector;
        const TouchId after = touch.next_in_sector;
        (before != TouchId::None ? level.touches[before].next_in_sector : level.sector_play[touch.sector].first_touch) =
            after;
        if (after != TouchId::None) level.touches[after].previous_in_sector = before;
        level.touches.vacant.push_back(std::exchange(*link, touch.next_of_actor));
        touch = {};
        ++level.work.touch_changes;
    }
}

/// A line that lies in several cells is visited for each.
void visit_lines_without_stamps(Level& level, const Box& box, auto visit) {
    all_cells(level, level.grid.cells_under(box), [&](int cell) {
        return all_line_ids_in_cell(level, cell, [&](LineId id) {
            if (crosses(level, level.line(id), box)) visit(id, level.line(id));
            return true;
        });
    });
}

}  // namespace

void update_touches(Level& level, Actor& actor) {
    Probe& probe = level.scratch.probe;
    if (!level.rules().touching_keeps_mover) probe.actor = actor.id;
    probe.position = actor.position;
    probe.box = actor.box();

    mark_touches_stale(level, actor);
    const auto touch_both_sides = [&](LineId, const map::Line& line) {
        touch_sector(level, actor, line.front);
        if (line.back != SectorId::None) touch_sector(level, actor, line.back);
        return true;
    };
    // Only a move that is waiting for its own turn at the lines can tell the two searches apart.
    if (level.work.probe_depth > 0 && level.rules().touching_keeps_stamps) {
        visit_lines_without_stamps(level, probe.box, touch_both_sides);
    } else {
        new_stamp(level);
        all_lines_through(level, probe.box, touch_both_sides);
    }
    touch_sector(level, actor, actor.sector);
    drop_stale_touches(level, actor);
}

void drop_touches(Level& level, Actor& actor) {
    mark_touches_stale(level, actor);
    drop_stale_touches(level, actor);
}

std::vector<ActorId> actors_touching(const Level& level, SectorId sector) {
    std::vector<ActorId> actors;
    for (TouchId id = level.sector_play[sector].first_touch; id != TouchId::None; id = level.touches[id].next_in_sector)
        actors.push_back(level.touches[id].actor);
    return actors;
}

}  // namespace gehenna::sim
