#pragma once

#include "map/map.hpp"

namespace gehenna::sim {

/// Finds a point's subsector as a walk from the root would, but starts at the deepest branch that holds its square.
class Locator {
public:
    explicit Locator(const map::Map& map);

    SubsectorId subsector_at(Vec2 point) const {
        const std::uint64_t column = static_cast<std::uint64_t>(point.x.raw - left_) >> shift_;
        const std::uint64_t row = static_cast<std::uint64_t>(point.y.raw - bottom_) >> shift_;
        map::Branch branch = column < side && row < side ? squares_[row * side + column] : bsp_.root;
        while (!branch.is_subsector()) {
            const map::Node& node = bsp_.nodes[branch.node()];
            branch = node.children[behind_partition(point, node.partition, bsp_.precise)];
        }
        return branch.subsector();
    }

private:
    static constexpr int side = 128;

    /// Fills the block of `size` by `size` squares, all of which lie within `branch`.
    void fill(map::Branch branch, int column, int row, int size);

    const map::Bsp& bsp_;
    std::int64_t left_, bottom_;
    int shift_;
    std::vector<map::Branch> squares_;
};

}  // namespace gehenna::sim
