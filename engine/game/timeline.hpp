#pragma once

#include <cstddef>
#include <vector>

#include "core/time.hpp"
#include "game/game.hpp"

namespace gehenna::game {

/// Snapshots of one game, for rewinding and seeking. They are a second apart, or further where memory demands it.
class Timeline {
public:
    static constexpr std::size_t usual_budget = std::size_t{40} << 20;

    explicit Timeline(std::size_t budget = usual_budget) : budget_(budget) {}

    /// Call after each step. Keeps a copy if one is due, unless the game is paused.
    void note(const Game& game);
    /// The last snapshot at or before `tic`, else the first. There must be one.
    const Game& nearest(int tic) const;

    void forget_after(int tic);
    /// Keeps as many of the last snapshots as span that many tics of play.
    void keep_last(int tics);

    int size() const { return static_cast<int>(snapshots_.size()); }
    /// The memory that the snapshots take.
    std::size_t bytes() const;

private:
    struct Snapshot {
        Game game;
        std::size_t bytes = 0;
    };

    std::vector<Snapshot>::const_iterator first_after(int tic) const;
    void keep_within_budget();

    std::size_t budget_;
    int interval_ = 1_seconds;
    std::vector<Snapshot> snapshots_;
};

}  // namespace gehenna::game
