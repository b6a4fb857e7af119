#pragma once

#include <vector>

#include "demo/demo.hpp"
#include "game/timeline.hpp"

namespace gehenna::demo {

/// Moves a game to and fro through a demo. The game must be the one it was made with, changed by nothing else.
class Replay {
public:
    Replay(Demo demo, const game::Game& start);

    const Demo& demo() const { return demo_; }
    int length() const { return static_cast<int>(demo_.tics.size()); }
    /// The tics at which levels began, as far as the demo has been played.
    const std::vector<int>& level_starts() const { return level_starts_; }

    /// The demo must not be over. Throws `Refusal` as `Game::step` does.
    void step(game::Game& game, Diagnostics& diagnostics);
    /// Takes one step toward `tic`, from a snapshot if that is quicker. Returns false once the game is there.
    bool approach(game::Game& game, int tic, Diagnostics& diagnostics);

private:
    Demo demo_;
    game::Timeline timeline_;
    std::vector<int> level_starts_{0};
};

}  // namespace gehenna::demo
