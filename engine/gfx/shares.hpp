#pragma once

#include <atomic>
#include <vector>

namespace gehenna::gfx {

/// Deals the bands of a canvas out to threads so that each gets much the same ones in every pass and every frame, and
/// finds them in its own cache. A thread works through its own share, and then takes from the far ends of the others'.
class Shares {
public:
    /// No thread may be claiming meanwhile.
    void deal(int bands, int threads) {
        if (std::ssize(shares_) != threads) shares_ = std::vector<Share>(threads);
        for (int thread = 0; thread < threads; ++thread) {
            Share& share = shares_[thread];
            share.first = bands * thread / threads;
            share.end = bands * (thread + 1) / threads;
            share.unclaimed = share.end - share.first;
        }
    }

    /// Call it once for each band, in all.
    int claim(int thread) {
        if (Share& own = shares_[thread]; own.unclaimed-- > 0) return own.first++;
        for (std::size_t other = thread + 1;; ++other) {
            if (Share& share = shares_[other % shares_.size()]; share.unclaimed-- > 0) return --share.end;
        }
    }

private:
    struct alignas(64) Share {
        int first = 0;
        std::atomic<int> end = 0, unclaimed = 0;
    };

    std::vector<Share> shares_;
};

}  // namespace gehenna::gfx
