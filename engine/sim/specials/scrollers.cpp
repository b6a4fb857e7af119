#include "sim/specials/scrollers.hpp"

#include <map>

#include "sim/physics/sides.hpp"
#include "sim/physics/touches.hpp"
#include "sim/specials/actions.hpp"
#include "sim/specials/forces.hpp"
#include "sim/specials/setters.hpp"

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
    for_each_toucher(level, sector, [&](Actor& actor) {
        if (!is_carried_by_floor(level, sector, actor)) return;
        actor.velocity += push;
        mark_scrolled(level, actor);
    });
}

void scroll_wall(Level& level, const Scroller& scroller, Vec2 step) {
    if (scroller.parts.empty()) {
        level.sides[scroller.side].offset += step;
    } else {
        for_each_part(level.styles.sides.edit(scroller.side), scroller.parts,
                      [&](PartStyle& part) { part.offset += step; });
    }
}

/// The lines with Sector_CopyScroller, by the tag that they copy from.
using ScrollCopiers = std::multimap<int, std::pair<SectorId, defs::action::CopyScroll>>;

bool copies(const Level& level, int tag, SectorId sector, defs::action::CopyScroll copy, Scroller::Kind kind) {
    // dsda-doom has the test for a sector with the tag the wrong way round. Only the things' motion must match it.
    const bool has_tag = level.map().sectors[sector].tag == tag;
    if (kind == Scroller::Kind::Things) return copy.things && has_tag;
    return (kind == Scroller::Kind::Floor ? copy.floor : copy.ceiling) && !has_tag;
}

void add_line_scrollers(Level& level, LineId line, const defs::action::Scroll& action, const ScrollCopiers& copiers) {
    using enum defs::action::Scroll::What;
    using Drive = defs::action::Scroll::Drive;
    const map::Line& source = level.line(line);
    const Vec2 speed = action.speed.value_or(source.ray.delta >> 5);
    const Vec2 offsets{-level.sides[source.front_side].offset.x, level.sides[source.front_side].offset.y};
    const auto add = [&](Scroller::Kind kind, SideId side, SectorId sector, Vec2 step) {
        add_effect(level, Scroller{.kind = kind,
                                   .side = side,
                                   .sector = sector,
                                   .step = step,
                                   .control = action.drive == Drive::Steady ? SectorId::None : source.front,
                                   .control_height = combined_height(level, source.front),
                                   .accelerates = action.drive == Drive::Accelerated,
                                   .parts = action.parts});
    };
    const auto add_to_wall = [&](const map::Line& wall, Vec2 step) {
        add(Scroller::Kind::Wall, wall.front_side, SectorId::None, step);
        if (action.both_sides && wall.back_side != SideId::None)
            add(Scroller::Kind::Wall, wall.back_side, SectorId::None, {-step.x, step.y});
    };
    const auto add_to_sectors = [&](Scroller::Kind kind, Vec2 step) {
        for (const SectorId sector : level.index().sectors_tagged(source.tag)) add(kind, SideId::None, sector, step);
        for (auto [copier, end] = copiers.equal_range(source.tag); copier != end; ++copier) {
            const auto& [sector, copy] = copier->second;
            if (copies(level, source.tag, sector, copy, kind)) add(kind, SideId::None, sector, step);
        }
    };
    switch (action.what) {
    case Wall: return add_to_wall(source, speed);
    case WallByOffsets: return add_to_wall(source, offsets);
    case Ceiling: return add_to_sectors(Scroller::Kind::Ceiling, {-speed.x, speed.y});
    case Floor: return add_to_sectors(Scroller::Kind::Floor, {-speed.x, speed.y});
    case FloorAndThings: add_to_sectors(Scroller::Kind::Floor, {-speed.x, speed.y}); [[fallthrough]];
    case Things: return add_to_sectors(Scroller::Kind::Things, speed * conveyor_share);
    case TaggedWalls:
    case TaggedWallsByOffsets:
        for (const LineId id : level.index().lines_tagged(source.tag)) {
            const map::Line& wall = level.line(id);
            if (id != line) add_to_wall(wall, action.what == TaggedWalls ? step_on_wall(speed, wall.ray) : offsets / 8);
        }
    }
}

}  // namespace

void add_scrollers(Level& level) {
    ScrollCopiers copiers;
    for_each_line_with<defs::action::CopyScroll>(level, [&](LineId line, defs::action::CopyScroll copy) {
        copiers.insert({level.line(line).tag, {level.line(line).front, copy}});
    });
    for_each_line_with<defs::action::Scroll>(level, [&](LineId line, const defs::action::Scroll& scroll) {
        add_line_scrollers(level, line, scroll, copiers);
    });
}

bool start(Level& level, const Activation& activation, const defs::action::ScrollWall& action) {
    for (const LineId line : level.index().lines_tagged(activation.tag)) {
        const SideId side = action.back ? level.line(line).back_side : level.line(line).front_side;
        if (side != SideId::None)
            add_effect(
                level,
                Scroller{.kind = Scroller::Kind::Wall, .side = side, .step = action.speed, .parts = action.parts});
    }
    return true;
}

bool is_carried_by_floor(const Level& level, SectorId sector, const Actor& actor) {
    const Fixed floor = level.floor(sector);
    const Fixed surface = water_surface(level, sector).value_or(floor);
    const bool stands = !actor.is(Flag::NoGravity) && actor.z <= floor;
    const bool submerged = surface > floor && actor.z < surface;
    return !actor.is(Flag::NoClip) && (stands || submerged);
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
    case Scroller::Kind::Wall: scroll_wall(level, scroller, step); break;
    case Scroller::Kind::Floor: level.sectors[scroller.sector].floor.scroll += step; break;
    case Scroller::Kind::Ceiling: level.sectors[scroller.sector].ceiling.scroll += step; break;
    case Scroller::Kind::Things: carry_things(level, scroller.sector, step); break;
    case Scroller::Kind::Count: break;
    }
    return Progress::Running;
}

}  // namespace gehenna::sim
