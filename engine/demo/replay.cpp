#include "demo/replay.hpp"

#include <algorithm>
#include <utility>

namespace gehenna::demo {

bool step(game::Game& game, const Demo& demo, Diagnostics& diagnostics) {
    if (game.tic() >= std::ssize(demo.tics)) return false;
    game.step(demo.tics[game.tic()], diagnostics);
    return true;
}

Seeker::Seeker(Demo demo, const game::Game& start) : demo_(std::move(demo)) {
    timeline_.note(start);
}

bool Seeker::approach(game::Game& game, int tic, Diagnostics& diagnostics) {
    tic = std::clamp(tic, 0, length());
    const game::Game& snapshot = timeline_.nearest(tic);
    if (game.tic() > tic || game.tic() < snapshot.tic()) game = snapshot;
    if (game.tic() == tic) return false;

    const Name map_before = game.map()->name;
    if (!step(game, demo_, diagnostics)) return false;
    timeline_.note(game);
    if (game.map()->name != map_before && game.tic() > level_starts_.back()) level_starts_.push_back(game.tic());
    return game.tic() < tic;
}

}  // namespace gehenna::demo
