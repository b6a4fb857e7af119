#include "game/timeline.hpp"

#include <algorithm>

#include "game/state.hpp"

namespace gehenna::game {
namespace {

constexpr std::size_t fewest_snapshots = 4;

/// Roughly, in bytes.
std::size_t weight_of(const Game& game) {
    const map::Map& map = *game.map();
    return 32768 + 256 * map.things.size() + 128 * map.sectors.items.size() + 24 * map.sides.items.size() +
           24 * map.lines.items.size() + 4 * map.blockmap.starts.size();
}

}  // namespace

void Timeline::note(const Game& game) {
    if (!snapshots_.empty() && (game.state().paused || game.tic() < snapshots_.back().tic() + interval_)) return;
    snapshots_.push_back(game);
    keep_within_budget();
}

const Game& Timeline::nearest(int tic) const {
    const auto after = first_after(tic);
    return after == snapshots_.begin() ? *after : *(after - 1);
}

void Timeline::forget_after(int tic) {
    snapshots_.erase(first_after(tic), snapshots_.end());
}

void Timeline::keep_last(int tics) {
    const int surplus = size() - (tics + interval_ - 1) / interval_ - 1;
    if (surplus > 0) snapshots_.erase(snapshots_.begin(), snapshots_.begin() + surplus);
}

std::vector<Game>::const_iterator Timeline::first_after(int tic) const {
    return std::partition_point(snapshots_.begin(), snapshots_.end(),
                                [&](const Game& game) { return game.tic() <= tic; });
}

void Timeline::keep_within_budget() {
    std::size_t weight = 0;
    for (const Game& snapshot : snapshots_) weight += weight_of(snapshot);
    if (weight < budget_ / 4) interval_ = std::max(1_seconds, interval_ / 2);
    if (weight <= budget_ || snapshots_.size() <= fewest_snapshots) return;

    interval_ *= 2;
    std::vector<Game> kept;
    for (Game& snapshot : snapshots_) {
        if (kept.empty() || snapshot.tic() >= kept.back().tic() + interval_) kept.push_back(std::move(snapshot));
    }
    snapshots_ = std::move(kept);
}

}  // namespace gehenna::game
