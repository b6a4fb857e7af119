#include "sim/specials/effects.hpp"

#include "core/overloaded.hpp"
#include "sim/polyobjects/movers.hpp"
#include "sim/specials/actions.hpp"
#include "sim/specials/ceilings.hpp"
#include "sim/specials/doors.hpp"
#include "sim/specials/floors.hpp"
#include "sim/specials/forces.hpp"
#include "sim/specials/hexen_lights.hpp"
#include "sim/specials/hexen_stairs.hpp"
#include "sim/specials/lifts.hpp"
#include "sim/specials/lights.hpp"
#include "sim/specials/map_properties.hpp"
#include "sim/specials/pillars.hpp"
#include "sim/specials/scrollers.hpp"
#include "sim/specials/sector_types.hpp"
#include "sim/specials/setters.hpp"
#include "sim/specials/waggles.hpp"
#include "sim/things/quakes.hpp"

namespace gehenna::sim {
namespace {

/// The tagged lines, or with no tag the line itself.
std::span<const LineId> lines_meant_by(const Level& level, const LineId& source) {
    const int tag = level.line(source).tag;
    return tag == 0 ? std::span<const LineId>{&source, 1} : level.index().lines_tagged(tag);
}

void give_sector_property(Level& level, SectorId id, LineId source, defs::action::Property property) {
    using enum defs::action::Property;
    const map::Line& line = level.line(source);
    const Fixed length = rough_length(line.ray.delta);
    scene::Sector& sector = level.sectors[id];
    switch (property) {
    case FloorLight: sector.floor.light_from = line.front; break;
    case CeilingLight: sector.ceiling.light_from = line.front; break;
    case DeepWater: sector.water_line = source; break;
    case Sky:
    case MirroredSky: sector.sky_line = source; break;
    case GravityByLength: level.sector_play[id].gravity = length / 100_units; break;
    case DamageByLength: {
        const auto action = defs::action::SetDamage::by_amount(length.to_int());
        level.sector_play[id].special.damage = action.damage;
        if (action.ignores_suit) level.sector_play[id].special.flags.add(defs::SectorFlag::IgnoresSuit);
        break;
    }
    case Translucency:
    case Horizon: break;
    }
}

void give_property(Level& level, LineId source, defs::action::Property property) {
    if (property == defs::action::Property::Translucency) {
        for (const LineId line : lines_meant_by(level, source)) level.lines[line].translucency_line = source;
        return;
    }
    for (const SectorId sector : level.index().sectors_tagged(level.line(source).tag))
        give_sector_property(level, sector, source, property);
}

}  // namespace

void start_effects(Level& level) {
    namespace action = defs::action;
    for (const SectorId sector : level.sectors.ids()) start_sector_type(level, sector);
    add_scrollers(level);
    for_each_line_with<action::Friction>(
        level, [&](LineId line, action::Friction friction) { add_friction(level, level.line(line), friction); });
    for_each_line_with<action::Push>(
        level, [&](LineId line, const action::Push& push) { add_pushers(level, level.line(line), push); });
    for_each_line_with<action::Property>(
        level, [&](LineId line, action::Property property) { give_property(level, line, property); });
    for_each_line_with<action::Translucent>(level, [&](LineId source, action::Translucent translucent) {
        for (const LineId line : lines_meant_by(level, source)) level.styles.lines.set(line, translucent.opacity);
    });
    align_and_tint_sectors(level);
    for (const auto& [line, special] : level.map().line_specials.entries) {
        if (special.is(defs::LineOption::SpentAtStart)) level.lines[line].special = 0;
    }
}

Progress take_turn(Level& level, Effect& effect) {
    return std::visit(
        Overloaded{[](std::monostate) { return Progress::Finished; }, [&](auto& kind) { return run(level, kind); }},
        effect);
}

}  // namespace gehenna::sim
