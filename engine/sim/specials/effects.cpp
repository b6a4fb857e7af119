#include "sim/specials/effects.hpp"

#include "core/overloaded.hpp"
#include "sim/specials/actions.hpp"
#include "sim/specials/ceilings.hpp"
#include "sim/specials/doors.hpp"
#include "sim/specials/floors.hpp"
#include "sim/specials/forces.hpp"
#include "sim/specials/lifts.hpp"
#include "sim/specials/lights.hpp"
#include "sim/specials/scrollers.hpp"
#include "sim/specials/sector_types.hpp"
#include "sim/things/quakes.hpp"

namespace gehenna::sim {
namespace {

template <class Action>
void for_each_line_with(Level& level, auto visit) {
    for (const auto& [line, special] : level.map().line_specials.entries) {
        if (special.template as<Action>() && is_known(level, special)) visit(line, *special.template as<Action>());
    }
}

void make_translucent(Level& level, LineId source) {
    const int tag = level.line(source).tag;
    for (const LineId line : tag == 0 ? std::span<const LineId>{&source, 1} : level.index().lines_tagged(tag)) {
        level.lines[line].translucency_line = source;
    }
}

void give_property(Level& level, LineId source, defs::action::Property property) {
    using enum defs::action::Property;
    const map::Line& line = level.line(source);
    switch (property) {
    case Friction: return add_friction(level, line);
    case Wind: return add_pushers(level, line, Pusher::Kind::Wind);
    case Current: return add_pushers(level, line, Pusher::Kind::Current);
    case PointForce: return add_pushers(level, line, Pusher::Kind::Point);
    case Translucency: return make_translucent(level, source);
    default: break;
    }
    for (const SectorId id : level.index().sectors_tagged(line.tag)) {
        scene::Sector& sector = level.sectors[id];
        if (property == FloorLight) sector.floor.light_from = line.front;
        if (property == CeilingLight) sector.ceiling.light_from = line.front;
        if (property == DeepWater) sector.water_line = source;
        if (property == Sky || property == MirroredSky) sector.sky_line = source;
    }
}

}  // namespace

void start_effects(Level& level) {
    using defs::action::Property;
    using defs::action::Scroll;
    for (const SectorId sector : level.sectors.ids()) start_sector_type(level, sector);
    for_each_line_with<Scroll>(level, [&](LineId line, Scroll scroll) { add_scrollers(level, line, scroll); });
    for_each_line_with<Property>(level, [&](LineId line, Property property) { give_property(level, line, property); });
}

Progress take_turn(Level& level, Effect& effect) {
    return std::visit(
        Overloaded{[](std::monostate) { return Progress::Finished; }, [&](auto& kind) { return run(level, kind); }},
        effect);
}

}  // namespace gehenna::sim
