#pragma once

#include "sim/grid.hpp"

namespace gehenna::sim {

/// Knows the parts of a map that are far from every line, where a mover need not look for any.
class EmptyAreas {
public:
    explicit EmptyAreas(const map::Map& map);

    /// If true, no line's bounds overlap `box`.
    bool contains(const Box& box) const {
        const auto within = [](Fixed low, Fixed high) {
            return static_cast<std::uint32_t>((high - low).raw) <= widest_box.raw;
        };
        const unsigned column = square_at(box.left, origin_.x);
        const unsigned row = square_at(box.bottom, origin_.y);
        return within(box.left, box.right) && within(box.bottom, box.top) && column < columns_ && row < rows_ &&
               clear_[row * columns_ + column];
    }

private:
    static constexpr Fixed widest_box = widest_radius * 2;
    static constexpr int square_shift = Fixed::fraction_bits + 5;

    static int square_at(Fixed value, Fixed origin) {
        return static_cast<int>((std::int64_t{value.raw} - origin.raw) >> square_shift);
    }

    Vec2 origin_;
    unsigned columns_, rows_;
    std::vector<bool> clear_;  ///< By the square of a box's south-west corner.
};

}  // namespace gehenna::sim
