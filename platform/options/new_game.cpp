#include <fmt/core.h>

#include "loading/find_map.hpp"
#include "options/game_options.hpp"

namespace gehenna::options {
namespace {

Name first_map_of_episode(const game::Content& content, int episode) {
    const std::vector<defs::Episode>& episodes = content.defs.episodes;
    if (episode <= std::ssize(episodes)) return episodes[episode - 1].first_map;
    return loading::find_map(content, defs::has_episodes(content.defs.edition) ? fmt::format("{} 1", episode) : "1");
}

}  // namespace

game::ChosenSetup choose_setup(const GameOptions& options, const game::Content& content, Diagnostics& diagnostics) {
    const StartOptions& start = options.start;
    game::ChosenSetup chosen = game::new_game_setup(content, options.rules, diagnostics);
    game::Setup& setup = chosen.setup;
    if (start.warp) {
        setup.map = loading::find_map(content, *start.warp);
    } else if (start.episode) {
        setup.map = first_map_of_episode(content, *start.episode);
    }
    setup.skill = start.skill.value_or(setup.skill);
    setup.deathmatch = start.deathmatch;
    setup.options.dogs = start.dogs.value_or(setup.options.dogs);
    return chosen;
}

}  // namespace gehenna::options
