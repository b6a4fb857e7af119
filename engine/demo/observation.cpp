#include "demo/observation.hpp"

#include <algorithm>

#include "game/state.hpp"

namespace gehenna::demo {
namespace {

/// Engines differ in these and play does not: whether a thing was just hit, and the newer flags.
constexpr std::uint64_t traced_flags = 0x3FFFFBF;

Observation::Player observe_player(const sim::Level& level, const sim::Player& player) {
    int keys = 0;
    for (const Key key : every<Key>) keys |= (player.keys[key] ? 1 : 0) << index_of(key);
    return {
        level.number_of(player) + 1,
        {level.actors[player.body].number, player.health, player.armor, level.defs().weapons.number_of(player.weapon),
         level.defs().states.number_of(player.layers[sim::Layer::Weapon].state), player.ammo[Ammo::Bullets],
         player.ammo[Ammo::Shells], player.ammo[Ammo::Cells], player.ammo[Ammo::Rockets], keys, player.score.items,
         player.score.secrets}};
}

Observation::Actor observe_actor(const sim::Level& level, const sim::Actor& actor) {
    const bool running =
        actor.type == ThingType::Player && actor.state >= StateId::PlayerRun && actor.state <= StateId::PlayerRunLast;
    const sim::Actor* target = level.find(actor.target);
    // Map spots and their kind are traced by their map types, which are their numbers negated.
    return {actor.number,
            actor.map_thing,
            {level.defs().things.number_of(actor.type) * (is_spot(actor.type) ? -1 : 1),
             level.defs().states.number_of(running ? StateId::PlayerStand : actor.state), actor.position.x.raw,
             actor.position.y.raw, actor.z.raw, actor.angle.to_signed(), actor.velocity.x.raw, actor.velocity.y.raw,
             actor.climb.raw, actor.health, static_cast<std::int32_t>(actor.flags.bits & traced_flags),
             target == nullptr || target->removed() ? 0 : target->number}};
}

void observe_polyobjects(const sim::Level& level, std::vector<Observation::Polyobject>& observed) {
    for (const auto& [number, id] : level.map().polyobjects.by_number) {
        const sim::Placement& placement = level.polyobjects.all[id].placement;
        observed.push_back({number, {placement.position.x.raw, placement.position.y.raw, placement.angle.to_signed()}});
    }
}

}  // namespace

void observe_players(const game::Game& game, Observation& observation) {
    const game::State& state = game.state();
    const sim::Level& level = state.level;
    observation.tic = state.tic;
    observation.draws = static_cast<int>(level.report.draws.size());
    observation.phase = state.phase;
    observation.level_loaded = state.level_loaded_in == state.tic;
    observation.map = state.map;
    observation.level_tic = level.tic;
    observation.players.clear();
    observation.actors.clear();
    observation.polyobjects.clear();
    observation.sectors.clear();
    observation.lines.clear();
    if (state.phase != scene::Phase::Level) return;

    for (const sim::Player& player : level.players()) {
        if (!player.present) continue;
        observation.players.push_back(observe_player(level, player));
        observation.actors.push_back(observe_actor(level, level.actors[player.body]));
    }
    std::sort(observation.actors.begin(), observation.actors.end(),
              [](const auto& a, const auto& b) { return a.number < b.number; });
}

void observe(const game::Game& game, Observation& observation) {
    observe_players(game, observation);
    if (observation.phase != scene::Phase::Level) return;

    const sim::Level& level = game.state().level;
    observation.actors.clear();
    observation.sectors.resize(level.sectors.size());
    observation.lines.resize(level.lines.size());
    sim::for_each_actor(level,
                        [&](const sim::Actor& actor) { observation.actors.push_back(observe_actor(level, actor)); });
    std::transform(level.sectors.begin(), level.sectors.end(), observation.sectors.begin(),
                   [](const scene::Sector& sector) {
                       return std::array{sector.floor.height.raw, sector.ceiling.height.raw, sector.light};
                   });
    std::transform(level.lines.begin(), level.lines.end(), observation.lines.begin(),
                   [](const scene::Line& line) { return std::array{line.special}; });
    observe_polyobjects(level, observation.polyobjects);
}

}  // namespace gehenna::demo
