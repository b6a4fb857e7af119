// Puts placed sprites in order from back to front, and lists those of each strip.

#include <algorithm>
#include <numeric>

#include "render/sprites.hpp"

namespace gehenna::render {

/// A radix sort: it is stable, allocates nothing, and is linear in the size of a crowd.
void Sprites::sort() {
    spare_.resize(order_.size());
    constexpr int digits = 3;
    std::array<std::array<int, 256>, digits> starts{};
    for (const Ranked& ranked : order_) {
        for (int digit = 0; digit < digits; ++digit) ++starts[digit][ranked.rank >> 8 * digit & 255];
    }
    for (int digit = 0; digit < digits; ++digit) {
        std::array<int, 256>& next = starts[digit];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
        for (const Ranked& ranked : order_) spare_[next[ranked.rank >> 8 * digit & 255]++] = ranked;
        order_.swap(spare_);
    }
}

/// Of two at one depth, the one that has stood there longer is in front, as in Boom's descendants. So a dropped
/// weapon shows over the corpse that slid to a halt on it.
void Sprites::break_ties() {
    const auto is_behind = [&](const Ranked& a, const Ranked& b) {
        return std::pair(sprites_[b.index].last_placed, a.index) < std::pair(sprites_[a.index].last_placed, b.index);
    };
    const auto same_depth = [](const Ranked& a, const Ranked& b) { return a.rank == b.rank; };
    for (auto first = order_.begin(); (first = std::adjacent_find(first, order_.end(), same_depth)) != order_.end();) {
        const auto end =
            std::find_if_not(first, order_.end(), [&](const Ranked& next) { return same_depth(*first, next); });
        if (!std::is_sorted(first, end, is_behind)) std::sort(first, end, is_behind);
        first = end;
    }
}

void Sprites::assign_to_strips(const Projection& projection) {
    // One sum turns the changes from strip to strip into counts, and another into where each strip's list ends.
    // Filling the lists backwards leaves where they start.
    strip_starts_.assign(strip_count(projection) + 1, 0);
    for (const Ranked& ranked : order_) {
        ++strip_starts_[ranked.first_strip];
        --strip_starts_[ranked.last_strip + 1];
    }
    std::partial_sum(strip_starts_.begin(), strip_starts_.end(), strip_starts_.begin());
    std::partial_sum(strip_starts_.begin(), strip_starts_.end(), strip_starts_.begin());
    by_strip_.resize(strip_starts_.back());
    for (auto ranked = order_.rbegin(); ranked != order_.rend(); ++ranked) {
        const Ranked sprite = *ranked;
        for (int strip = sprite.first_strip; strip <= sprite.last_strip; ++strip)
            by_strip_[--strip_starts_[strip]] = sprite.index;
    }
}

}  // namespace gehenna::render
