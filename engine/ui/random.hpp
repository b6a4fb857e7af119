#pragma once

#include <cstdint>

namespace gehenna::ui {

/// Chance for the face and the melt, which play never sees.
class Random {
public:
    /// From 0 to `count` - 1.
    int below(int count) {
        state_ = state_ * 1664525U + 1013904223U;
        return static_cast<int>(state_ >> 16) % count;
    }

private:
    std::uint32_t state_ = 1993;
};

}  // namespace gehenna::ui
