#include "game/timeline.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "game/state.hpp"

namespace gehenna::game {
namespace {

constexpr std::size_t fewest_snapshots = 4;

/// What a copy of some saved state allocates, beyond its own size. It goes by the lists of fields, so it follows what
/// spawns in play, and whatever state is added to the game.
template <class T>
std::size_t allocated_by(const T& value) {
    if constexpr (HasFields<T>) {
        return value.visit_fields([](const auto&... fields) { return (allocated_by(fields) + ...); });
    } else if constexpr (requires { value.vacant; }) {
        return value.capacity() * sizeof value[{}] + allocated_by(value.vacant);
    } else if constexpr (requires { value.begin(); } && !std::is_trivially_copyable_v<T>) {
        using Item = std::remove_cvref_t<decltype(*value.begin())>;
        std::size_t bytes = std::distance(value.begin(), value.end()) * sizeof(Item);
        if constexpr (!std::is_trivially_copyable_v<Item>) {
            for (const Item& item : value) bytes += allocated_by(item);
        }
        return bytes;
    } else {
        return 0;
    }
}

}  // namespace

void Timeline::note(const Game& game) {
    if (!snapshots_.empty() && (game.state().paused || game.tic() < snapshots_.back().game.tic() + interval_)) return;
    const State& state = game.state();
    snapshots_.push_back({game, sizeof(State) + allocated_by(state) + state.level.work.footprints.bytes()});
    keep_within_budget();
}

const Game& Timeline::nearest(int tic) const {
    const auto after = first_after(tic);
    return (after == snapshots_.begin() ? after : after - 1)->game;
}

void Timeline::forget_after(int tic) {
    snapshots_.erase(first_after(tic), snapshots_.end());
}

void Timeline::keep_last(int tics) {
    const int surplus = size() - (tics + interval_ - 1) / interval_ - 1;
    if (surplus > 0) snapshots_.erase(snapshots_.begin(), snapshots_.begin() + surplus);
}

std::size_t Timeline::bytes() const {
    std::size_t sum = 0;
    for (const Snapshot& snapshot : snapshots_) sum += snapshot.bytes;
    return sum;
}

std::vector<Timeline::Snapshot>::const_iterator Timeline::first_after(int tic) const {
    return std::partition_point(snapshots_.begin(), snapshots_.end(),
                                [&](const Snapshot& snapshot) { return snapshot.game.tic() <= tic; });
}

void Timeline::keep_within_budget() {
    if (bytes() < budget_ / 4) interval_ = std::max(1_seconds, interval_ / 2);
    while (bytes() > budget_ && snapshots_.size() > fewest_snapshots) {
        interval_ *= 2;
        std::vector<Snapshot> kept;
        for (Snapshot& snapshot : snapshots_) {
            if (kept.empty() || snapshot.game.tic() >= kept.back().game.tic() + interval_)
                kept.push_back(std::move(snapshot));
        }
        snapshots_ = std::move(kept);
    }
}

}  // namespace gehenna::game
