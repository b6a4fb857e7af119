#pragma once

#include <vector>

#include "demo/demo.hpp"
#include "game/timeline.hpp"

namespace gehenna::demo {

/// Plays the demo's next tic in a game that has played those before it. Returns false if there is none.
/// Throws `Refusal` as `Game::step` does.
bool step(game::Game& game, const Demo& demo, Diagnostics& diagnostics);

/// Moves a game to and fro through a demo, by way of snapshots. Nothing else may change that game.
class Seeker {
public:
    Seeker(Demo demo, const game::Game& start);

    const Demo& demo() const { return demo_; }
    int length() const { return static_cast<int>(demo_.tics.size()); }
    /// The tics at which levels began, as far as the demo has been played.
    const std::vector<int>& level_starts() const { return level_starts_; }

    /// Takes one step toward `tic`, from a snapshot if that is quicker. Returns false once the game is there.
    bool approach(game::Game& game, int tic, Diagnostics& diagnostics);

private:
    Demo demo_;
    game::Timeline timeline_;
    std::vector<int> level_starts_{0};
};

}  // namespace gehenna::demo
