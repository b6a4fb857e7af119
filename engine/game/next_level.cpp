#include "game/next_level.hpp"

#include "game/state.hpp"
#include "map/load.hpp"

namespace gehenna::game {

Name next_level(const Game& game) {
    const State& state = game.state();
    const defs::Definitions& defs = state.content->defs;
    const defs::LevelInfo& level = state.level.info();
    Name next = state.phase != scene::Phase::Level ? state.next_map : level.ending ? Name{} : level.next;
    if (next.empty() && defs::has_episodes(defs.edition)) next = defs.map_name({level.number.episode + 1, 1});
    return !next.empty() && map::has_map(state.content->archive, next) ? next : Name{};
}

}  // namespace gehenna::game
