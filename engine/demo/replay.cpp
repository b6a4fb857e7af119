#include "demo/replay.hpp"

#include <algorithm>

namespace gehenna::demo {

Replay::Replay(Demo demo, const game::Game& start) : demo_(std::move(demo)) {
    timeline_.note(start);
}

void Replay::step(game::Game& game, Diagnostics& diagnostics) {
    const Name map_before = game.map()->name;
    game.step(demo_.tics[game.tic()], diagnostics);
    timeline_.note(game);
    if (game.map()->name != map_before && game.tic() > level_starts_.back()) level_starts_.push_back(game.tic());
}

bool Replay::approach(game::Game& game, int tic, Diagnostics& diagnostics) {
    tic = std::clamp(tic, 0, length());
    const game::Game& snapshot = timeline_.nearest(tic);
    if (game.tic() > tic || game.tic() < snapshot.tic()) game = snapshot;
    if (game.tic() < tic) step(game, diagnostics);
    return game.tic() < tic;
}

}  // namespace gehenna::demo
