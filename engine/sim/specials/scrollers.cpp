#include "sim/specials/scrollers.hpp"

#include "sim/physics/sides.hpp"
#include "sim/physics/touches.hpp"
#include "sim/specials/forces.hpp"

namespace gehenna::sim {
namespace {

/// What a conveyor adds to a velocity each tic, so that against friction it carries things at its own speed.
constexpr Fixed conveyor_share = 1_units * 3 / 32;

Fixed combined_height(const Level& level, SectorId sector) {
    return level.floor(sector) + level.ceiling(sector);
}

/// `step` as seen on `wall`: along it, and into it as up.
Vec2 step_on_wall(Vec2 step, const Ray& wall) {
    const Slant slant = slant_of(wall);
    const std::int64_t length = std::max((slant.run / slant.cosine).raw, 1);
    const auto product = [](Fixed a, Fixed b) { return std::int64_t{a.raw} * b.raw; };
    return {Fixed::wrap(-(product(step.y, wall.delta.y) + product(step.x, wall.delta.x)) / length),
            Fixed::wrap(-(product(step.x, wall.delta.y) - product(step.y, wall.delta.x)) / length)};
}

void carry_things(Level& level, SectorId sector, Vec2 push) {
    const Fixed floor = level.floor(sector);
    const Fixed surface = water_surface(level, sector).value_or(floor);
    for_each_toucher(level, sector, [&](Actor& actor) {
        const bool stands = !actor.is(Flag::NoGravity) && actor.z <= floor;
        const bool submerged = surface > floor && actor.z < surface;
        if (actor.is(Flag::NoClip) || !(stands || submerged)) return;
        actor.velocity += push;
        mark_scrolled(level, actor);
    });
}

}  // namespace

void add_scrollers(Level& level, LineId line, defs::action::Scroll action) {
    using enum defs::action::Scroll::What;
    using Drive = defs::action::Scroll::Drive;
    const map::Line& source = level.line(line);
    const Vec2 speed = source.ray.delta >> 5;
    const Vec2 offsets{-level.sides[source.front_side].offset.x, level.sides[source.front_side].offset.y};
    const auto add = [&](Scroller::Kind kind, SideId side, SectorId sector, Vec2 step) {
        const SectorId control = action.drive == Drive::Steady ? SectorId::None : source.front;
        add_effect(level, Scroller{kind, side, sector, step, control, combined_height(level, source.front),
                                   action.drive == Drive::Accelerated});
    };
    const auto scroll_wall = [&](const map::Line& wall, Vec2 step) {
        add(Scroller::Kind::Wall, wall.front_side, SectorId::None, step);
    };
    const auto scroll_sectors = [&](Scroller::Kind kind, Vec2 step) {
        for (const SectorId sector : level.index().sectors_tagged(source.tag)) add(kind, SideId::None, sector, step);
    };
    switch (action.what) {
    case WallLeft: return scroll_wall(source, {1_units, {}});
    case WallRight: return scroll_wall(source, {-1_units, {}});
    case WallByOffsets: return scroll_wall(source, offsets);
    case Ceiling: return scroll_sectors(Scroller::Kind::Ceiling, {-speed.x, speed.y});
    case Floor: return scroll_sectors(Scroller::Kind::Floor, {-speed.x, speed.y});
    case FloorAndThings: scroll_sectors(Scroller::Kind::Floor, {-speed.x, speed.y}); [[fallthrough]];
    case Things: return scroll_sectors(Scroller::Kind::Things, speed * conveyor_share);
    case TaggedWalls:
    case TaggedWallsByOffsets:
        for (const LineId id : level.index().lines_tagged(source.tag)) {
            const map::Line& wall = level.line(id);
            if (id != line) scroll_wall(wall, action.what == TaggedWalls ? step_on_wall(speed, wall.ray) : offsets / 8);
        }
    }
}

Progress run(Level& level, Scroller& scroller) {
    Vec2 step = scroller.step;
    if (scroller.control != SectorId::None) {
        const Fixed height = combined_height(level, scroller.control);
        step = step * (height - std::exchange(scroller.control_height, height));
    }
    if (scroller.accelerates) step = scroller.speed += step;
    if (!step) return Progress::Running;
    switch (scroller.kind) {
    case Scroller::Kind::Wall: level.sides[scroller.side].offset += step; break;
    case Scroller::Kind::Floor: level.sectors[scroller.sector].floor.scroll += step; break;
    case Scroller::Kind::Ceiling: level.sectors[scroller.sector].ceiling.scroll += step; break;
    case Scroller::Kind::Things: carry_things(level, scroller.sector, step); break;
    case Scroller::Kind::Count: break;
    }
    return Progress::Running;
}

}  // namespace gehenna::sim
