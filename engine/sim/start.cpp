#include <fmt/core.h>

#include "sim/actors/map_things.hpp"
#include "sim/monsters/brain.hpp"
#include "sim/play.hpp"
#include "sim/players/spawning.hpp"
#include "sim/polyobjects/placement.hpp"
#include "sim/scripts/scripts.hpp"
#include "sim/specials/effects.hpp"
#include "sim/specials/map_properties.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

/// Forgets what belonged to the last level.
void reset_for_level(Player& player) {
    if (player.life == Life::Dead) player.life = Life::Reborn;
    player.body = player.attacker = ActorId::None;
    player.score = {};
    player.surplus_kills = 0;
    player.frags = {};
    player.flying = false;
}

void copy_map(Level& level) {
    using enum map::SidePart;
    const map::Map& map = level.map();
    for (const map::Sector& sector : map.sectors) {
        level.sectors.add({{sector.floor, sector.floor_flat}, {sector.ceiling, sector.ceiling_flat}, sector.light});
        level.sector_play.add({sector.type.special});
    }
    level.sides.items.reserve(map.sides.size());
    for (const map::Side& side : map.sides)
        level.sides.add({side.offset, side.textures[Upper], side.textures[Middle], side.textures[Lower]});
    level.lines.items.reserve(map.lines.size());
    for (const map::Line& line : map.lines) level.lines.add({line.special});
    level.styles = map.styles;
    level.grid = Grid::of(map.blockmap, level.rules());
    level.cells.assign(map.blockmap.starts.size(), ActorId::None);
}

void place_remaining_players(Level& level) {
    const bool deathmatch = level.settings().deathmatch != Deathmatch::Off;
    for (Player& player : level.players()) {
        if (!player.present || player.body != ActorId::None) continue;
        if (!deathmatch || level.deathmatch_starts.empty()) {
            const int number = level.number_of(player) + 1;
            throw Refusal(level.map().place,
                          fmt::format("there is no {}start for player {}", deathmatch ? "deathmatch " : "", number),
                          fmt::format("add a thing of type {}", deathmatch ? map::deathmatch_start : number));
        }
        spawn_for_deathmatch(level, player);
    }
}

}  // namespace

void attach(Level& level, LevelContext context) {
    level.context = std::move(context);
    level.work = {};
    level.work.line_stamps.resize(level.map().lines.size());
    level.work.footprints = Footprints(level.map().blockmap.starts.size());
    level.work.sight_obstacles.resize(level.actors.size(), SubsectorId::None);
    level.work.noise_stamps.resize(level.map().sectors.size());
    list_tids(level);
    rebuild_polyobject_lines(level);
}

void restore_footprints(Level& level) {
    for (const ActorId id : level.actors.ids()) level.work.footprints.follow(level.actors[id]);
}

void switch_on_specials(Level& level) {
    const map::Map& map = level.map();
    for (const LineId id : map.lines.ids()) level.lines[id].special = map.lines[id].special;
    for (const SectorId id : map.sectors.ids()) level.sector_play[id].special = map.sectors[id].type.special;
    level.styles = map.styles;
    apply_map_properties(level);
    add_tids_and_map_spots(level);
    start_polyobjects(level);
    start_effects(level);
}

void start_level(Level& level, LevelContext context) {
    level = Level{.carried = std::move(level.carried), .report = std::move(level.report)};
    for (Player& player : level.players()) reset_for_level(player);
    attach(level, std::move(context));
    if (level.rules().clock_restarts_each_level) level.carried.clock = 0;
    for (Player& player : level.players()) apply_level_resets(level, player);
    copy_map(level);
    apply_map_properties(level);
    spawn_map_things(level);
    start_polyobjects(level);
    place_remaining_players(level);
    if (level.rules().brain_starts_with_level) {
        level.carried.brain_spits_on_easy = false;
        find_brain_targets(level);
    }
    start_effects(level);
    level.report.events.emplace_back(scene::LevelStarted{});
    start_scripts(level);
}

}  // namespace gehenna::sim
