#include "sim/specials/map_properties.hpp"

#include <fmt/core.h>

#include "sim/specials/forces.hpp"

namespace gehenna::sim {
namespace {

void apply_to_sector(Level& level, SectorId sector, const map::SectorProperties& properties) {
    SectorPlay& play = level.sector_play[sector];
    play.gravity = properties.gravity;
    play.options = properties.options;
    if (properties.friction) play.friction = friction_of_factor(std::clamp(*properties.friction, 0_units, 1_units));
    if (properties.move_factor) play.friction.move_factor = *properties.move_factor;
    level.sectors[sector].floor.scroll = properties.floor.panning;
    level.sectors[sector].ceiling.scroll = properties.ceiling.panning;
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
}

}  // namespace gehenna::sim
