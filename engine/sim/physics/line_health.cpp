#include "sim/physics/line_health.hpp"

#include <span>
#include <unordered_set>

#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/sight.hpp"
#include "sim/specials/activate.hpp"

namespace gehenna::sim {
namespace {

/// By rough lengths, so it may be a little off.
Vec2 nearest_point(const Ray& line, Vec2 point) {
    const Angle turn = angle_of(line.delta) - angle_of(point - line.from);
    const Angle between = turn > 180_degrees ? -turn : turn;
    if (between > 90_degrees) return line.from;
    const Fixed along = rough_length(point - line.from) * cos(between);
    const Fixed length = rough_length(line.delta);
    return along > length ? line.to() : line.from + line.delta * (along / length);
}

/// Whether a solid part of the line, at `point` and on the side of `near`, has a view of `spot`.
bool is_exposed(Level& level, LineId id, Vec2 point, SectorId near, const Actor& spot) {
    static constexpr Fixed gap = 1_units / 16;
    const auto off_wall = [](Fixed from, Fixed to) {
        if (to - from > gap) from += gap;
        return from - to > gap ? from - gap : from;
    };
    Actor wall{.position = {off_wall(point.x, spot.position.x), off_wall(point.y, spot.position.y)}, .id = spot.id};
    wall.subsector = level.index().locator.subsector_at(wall.position);
    wall.sector = level.map().bsp.subsectors[wall.subsector].sector;
    const auto part_sees = [&](Fixed bottom, Fixed top) {
        wall.z = bottom;
        wall.height = top - bottom;
        return top > bottom && can_see(level, wall, spot);
    };
    const map::Line& line = level.line(id);
    if (line.back == SectorId::None || level.line_flags(id).has(map::LineFlag::BlocksEverything)) {
        return part_sees(level.floor(near), level.ceiling(near));
    }
    const SectorId far = near == line.front ? line.back : line.front;
    return part_sees(level.ceiling(far), level.ceiling(near)) || part_sees(level.floor(near), level.floor(far));
}

void blast_line(Level& level, LineId id) {
    const Blast& blast = level.scratch.blast;
    const Actor& spot = level.actors[blast.spot];
    const map::Line& line = level.line(id);
    const SectorId near = behind_line(level, spot.position, line.ray) ? line.back : line.front;
    if (near == SectorId::None) return;
    const Vec2 point = nearest_point(line.ray, spot.position);
    const int distance = rough_length(spot.position - point).to_int();
    if (distance < blast.reach && is_exposed(level, id, point, near, spot)) {
        hurt_line(level, id, level.find(blast.source), blast.damage_at(distance));
    }
}

}  // namespace

int health_of(const Level& level, LineId line) {
    return level.map().properties.lines[line].health - level.lost_line_health[line];
}

void hurt_line(Level& level, LineId line, Actor* source, int amount) {
    if (amount <= 0 || health_of(level, line) == 0) return;
    const auto& properties = level.map().properties.lines;
    const int group = properties[line].health_group;
    const std::span<const LineId> lines = group != 0 ? level.index().lines_in_health_group(group) : std::span{&line, 1};
    // Where a group's lines disagree, the last one counts.
    const int health = std::max(health_of(level, lines.back()) - amount, 0);
    for (const LineId each : lines) {
        level.lost_line_health.set(each, properties[each].health - health);
        damage_line(level, each, source, health == 0);
    }
}

void strike_line(Level& level, LineId line, const Actor& actor) {
    const int damage = level.thing(actor).damage;
    if (!actor.is(Flag::Missile) || damage == 0 || health_of(level, line) == 0) return;
    hurt_line(level, line, level.find(actor.target), level.roll(Purpose::MissileDamage, 8) * damage);
}

void blast_lines(Level& level, CellRange cells) {
    if (!level.index().has_line_health) return;
    // Not by stamps, which each test of sight renews.
    std::unordered_set<LineId> seen;
    for (int row = cells.bottom; row <= cells.top; ++row) {
        all_cells(level, {cells.left, cells.right, row, row}, [&](int cell) {
            return all_line_ids_in_cell(level, cell, [&](LineId id) {
                if (health_of(level, id) != 0 && seen.insert(id).second) blast_line(level, id);
                return true;
            });
        });
    }
}

}  // namespace gehenna::sim
