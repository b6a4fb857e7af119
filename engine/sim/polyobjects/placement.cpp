#include "sim/polyobjects/placement.hpp"

#include <algorithm>

#include "sim/physics/blockmap.hpp"
#include "sim/polyobjects/pushing.hpp"

namespace gehenna::sim {
namespace {

const map::Polyobject& shape_of(const Level& level, PolyobjectId id) {
    return level.map().polyobjects.all[id];
}

map::Line& moved_line(Level& level, LineId id) {
    return level.work.polyobject_lines[level.map().polyobjects.line_slots[id]];
}

/// Where a point of the shape, as the map has it, comes to lie.
Vec2 placed(const map::Polyobject& shape, const Placement& placement, Vec2 point) {
    const Vec2 offset = point - shape.anchor;
    return placement.position + (placement.turned ? rotated(offset, placement.angle) : offset);
}

void place_line(Level& level, const map::Polyobject& shape, const Placement& placement, LineId id) {
    const Ray& drawn = level.index().lines[id].ray;
    const Vec2 from = placed(shape, placement, drawn.from);
    const Vec2 to = placed(shape, placement, drawn.to());
    map::Line& line = moved_line(level, id);
    line.ray = {from, to - from};
    line.box = Box::between(from, to);
}

void place_lines(Level& level, PolyobjectId id, const Placement& placement) {
    const map::Polyobject& shape = shape_of(level, id);
    for (const LineId line : shape.lines) place_line(level, shape, placement, line);
}

/// Calls `visit` with the list of polyobjects of each cell that this one is over.
void for_each_cell_under(Level& level, PolyobjectId id, auto visit) {
    const std::vector<LineId>& lines = shape_of(level, id).lines;
    Box box = level.line(lines.front()).box;
    for (const LineId line : lines) box = enclosing(box, level.line(line).box);
    const CellRange range = level.grid.cells_under(box);
    for (int row = range.bottom; row <= range.top; ++row) {
        for (int column = range.left; column <= range.right; ++column) {
            if (const int cell = cell_at(level, column, row); cell != no_cell)
                visit(level.polyobjects.cells.edit(cell));
        }
    }
}

void enter_cells(Level& level, PolyobjectId id) {
    for_each_cell_under(level, id, [&](std::vector<PolyobjectId>& list) {
        const auto gap = std::find(list.begin(), list.end(), PolyobjectId::None);
        (gap != list.end() ? *gap : list.emplace_back()) = id;
    });
}

void leave_cells(Level& level, PolyobjectId id) {
    for_each_cell_under(level, id, [&](std::vector<PolyobjectId>& list) {
        std::replace(list.begin(), list.end(), id, PolyobjectId::None);
    });
}

/// At the mean of its corners, in whole units.
SubsectorId subsector_under(const Level& level, PolyobjectId id) {
    const map::Polyobject& shape = shape_of(level, id);
    std::int64_t x = 0;
    std::int64_t y = 0;
    for (const map::Polyobject::Seg& seg : shape.segs) {
        const Vec2 corner = placed(shape, level.polyobjects.all[id].placement, seg.from);
        x += corner.x.to_int();
        y += corner.y.to_int();
    }
    const auto mean = [&](std::int64_t sum) { return Fixed::from_int(static_cast<int>(sum / std::ssize(shape.segs))); };
    return level.index().locator.subsector_at({mean(x), mean(y)});
}

/// A polyobject that moves into another's subsector goes on counting as in its last.
void update_subsector(Level& level, PolyobjectId id) {
    Table<SubsectorId, int>& counts = level.work.polyobjects_in_subsector;
    const SubsectorId subsector = subsector_under(level, id);
    if (counts[subsector] != 0) return;
    --counts[std::exchange(level.polyobjects.all[id].subsector, subsector)];
    ++counts[subsector];
}

/// Ends a step, for which the lines are at `tried`.
bool finish_step(Level& level, PolyobjectId id, const Placement& tried, bool blocked) {
    Placement& placement = level.polyobjects.all[id].placement;
    if (blocked) {
        place_lines(level, id, placement);
    } else {
        placement = tried;
        update_subsector(level, id);
    }
    enter_cells(level, id);
    return !blocked;
}

}  // namespace

void start_polyobjects(Level& level) {
    level.polyobjects = {};
    for (const map::Polyobject& shape : level.map().polyobjects.all) {
        level.polyobjects.all.add({.placement = {shape.start}});
        for (const LineId line : shape.lines) {
            const auto* action = level.map().line_specials[line].as<defs::action::OnPolyobject>();
            if (action != nullptr && std::holds_alternative<defs::action::polyobject::Outline>(action->what))
                level.lines[line].special = 0;
        }
    }
    rebuild_polyobject_lines(level);
    for (const PolyobjectId id : level.polyobjects.all.ids()) enter_cells(level, id);
}

void rebuild_polyobject_lines(Level& level) {
    Table<PolyobjectId, Polyobject>& all = level.polyobjects.all;
    // A save has yet to be checked.
    if (all.empty() || all.size() != level.map().polyobjects.all.size()) return;
    Workspace& work = level.work;
    work.polyobject_lines.clear();
    work.polyobjects_in_subsector.items.assign(level.map().bsp.subsectors.size(), 0);
    for (const PolyobjectId id : all.ids()) {
        for (const LineId line : shape_of(level, id).lines) work.polyobject_lines.push_back(level.index().lines[line]);
        place_lines(level, id, all[id].placement);
        // It has none at the start, and a save's may be of nodes that another release built.
        if (!work.polyobjects_in_subsector.has(all[id].subsector)) all[id].subsector = subsector_under(level, id);
        ++work.polyobjects_in_subsector[all[id].subsector];
    }
}

bool slide_polyobject(Level& level, PolyobjectId id, Vec2 step) {
    Placement tried = level.polyobjects.all[id].placement;
    tried.position += step;
    leave_cells(level, id);
    place_lines(level, id, tried);
    bool blocked = false;
    for (const map::Polyobject::Seg& seg : shape_of(level, id).segs) blocked |= push_things(level, id, seg);
    return finish_step(level, id, tried, blocked);
}

bool turn_polyobject(Level& level, PolyobjectId id, Angle turn) {
    const map::Polyobject& shape = shape_of(level, id);
    const Placement& placement = level.polyobjects.all[id].placement;
    const Placement tried{.position = placement.position, .angle = placement.angle + turn, .turned = true};
    leave_cells(level, id);
    // A line is tested from its new start, but still with its old direction and bounds. Demos depend on it.
    for (const LineId line : shape.lines)
        moved_line(level, line).ray.from = placed(shape, tried, level.index().lines[line].ray.from);
    bool blocked = false;
    for (const map::Polyobject::Seg& seg : shape.segs) {
        blocked |= push_things(level, id, seg);
        place_line(level, shape, tried, seg.line);
    }
    return finish_step(level, id, tried, blocked);
}

}  // namespace gehenna::sim
