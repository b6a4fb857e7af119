#include "sim/specials/map_properties.hpp"

#include <fmt/core.h>

#include "sim/actors/actors.hpp"
#include "sim/physics/touches.hpp"
#include "sim/specials/forces.hpp"
#include "sim/specials/scrollers.hpp"

namespace gehenna::sim {
namespace {

using map::Moved;

void start_scrolling(Level& level, SectorId sector, Surface surface, const map::PlaneProperties& plane) {
    if (!plane.scroll) return;
    const bool floor = surface == Surface::Floor;
    if (plane.scrolls.has(Moved::Flat)) {
        add_effect(level, Scroller{.kind = floor ? Scroller::Kind::Floor : Scroller::Kind::Ceiling,
                                   .sector = sector,
                                   .step = {-plane.scroll.x, plane.scroll.y}});
    }
    if (plane.scrolls.has({Moved::Objects, Moved::Players, Moved::Monsters}))
        add_effect(level,
                   SectorForce{sector, floor ? SectorForce::Kind::FloorScroll : SectorForce::Kind::CeilingScroll});
}

/// Scrolling counts missiles among the objects.
Moved group_of(const Actor& actor, SectorForce::Kind force) {
    if (is_monster(actor)) return Moved::Monsters;
    if (actor.is_player()) return Moved::Players;
    return actor.is(Flag::Missile) && force == SectorForce::Kind::Thrust ? Moved::Missiles : Moved::Objects;
}

bool hangs_from_ceiling(const Level& level, SectorId sector, const Actor& actor) {
    return actor.flags.has_all({Flag::OnCeiling, Flag::NoGravity}) && actor.top() == level.ceiling(sector);
}

map::SectorThrust::Where place_in_sector(const Level& level, SectorId sector, const Actor& actor) {
    using enum map::SectorThrust::Where;
    if (!actor.is(Flag::NoGravity) && actor.z <= actor.floor) return OnFloor;
    return hangs_from_ceiling(level, sector, actor) ? OnCeiling : InAir;
}

/// Returns whether the force had a hold on the actor.
bool apply_force(const Level& level, SectorForce force, const map::SectorProperties& properties, Actor& actor) {
    const Moved group = group_of(actor, force.kind);
    if (force.kind == SectorForce::Kind::FloorScroll) {
        if (!properties.floor.scrolls.has(group) || !is_carried_by_floor(level, force.sector, actor)) return false;
        // Against friction, this carries a thing at the floor's own speed.
        actor.velocity += properties.floor.scroll * 3 / 32;
    } else if (force.kind == SectorForce::Kind::CeilingScroll) {
        if (!properties.ceiling.scrolls.has(group) || !hangs_from_ceiling(level, force.sector, actor)) return false;
        actor.velocity = properties.ceiling.scroll;
    } else {
        const map::SectorThrust& thrust = properties.thrust;
        if (!thrust.moves.has(group) || !thrust.where.has(place_in_sector(level, force.sector, actor))) return false;
        actor.velocity += thrust.force;
    }
    return true;
}

void apply_to_sector(Level& level, SectorId sector, const map::SectorProperties& properties) {
    SectorPlay& play = level.sector_play[sector];
    play.gravity = properties.gravity;
    play.options = properties.options;
    if (properties.friction) play.friction = friction_of_factor(std::clamp(*properties.friction, 0_units, 1_units));
    if (properties.move_factor) play.friction.move_factor = *properties.move_factor;
    level.sectors[sector].floor.scroll = properties.floor.panning;
    level.sectors[sector].ceiling.scroll = properties.ceiling.panning;
    start_scrolling(level, sector, Surface::Floor, properties.floor);
    start_scrolling(level, sector, Surface::Ceiling, properties.ceiling);
    if (properties.thrust.force) add_effect(level, SectorForce{sector, SectorForce::Kind::Thrust});
}

void warn_of_early_rules(Level& level) {
    const map::Map& map = level.map();
    const std::string format =
        map.format == map::Format::Udmf ? fmt::format("UDMF's {} namespace", map.udmf_namespace) : "Hexen format";
    level.report.problems.push_back({Severity::Warning, map.place,
                                     fmt::format("the map is in {}, which is meant for complevel 21", format),
                                     "some of it may not work at this complevel"});
}

}  // namespace

void apply_map_properties(Level& level) {
    if (level.map().dialect == defs::Dialect::Hexen && !level.rules().mbf21_features) warn_of_early_rules(level);
    for (const auto& [sector, properties] : level.map().properties.sectors.entries)
        apply_to_sector(level, sector, properties);
    for (const map::WallScroll& scroll : level.map().properties.wall_scrolls)
        add_effect(
            level,
            Scroller{.kind = Scroller::Kind::Wall, .side = scroll.side, .step = scroll.step, .parts = scroll.parts});
}

Progress run(Level& level, SectorForce& force) {
    const map::SectorProperties& properties = level.map().properties.sectors[force.sector];
    for_each_toucher(level, force.sector, [&](Actor& actor) {
        if (!actor.is(Flag::NoClip) && apply_force(level, force, properties, actor)) mark_scrolled(level, actor);
    });
    return Progress::Running;
}

}  // namespace gehenna::sim
