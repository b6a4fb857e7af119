#include "sim/locator.hpp"

#include <bit>
#include <optional>

namespace gehenna::sim {
namespace {

/// Which side of `partition` a square is on, if no rounding or wrapping could put any point of it on the other.
std::optional<bool> square_is_behind(std::int64_t left, std::int64_t bottom, std::int64_t size, const Ray& partition,
                                     bool precise) {
    const auto [from, delta] = partition;
    int behind = 0;
    for (const std::int64_t x : {left, left + size - 1}) {
        for (const std::int64_t y : {bottom, bottom + size - 1}) {
            const std::int64_t east = x - from.x.raw;
            const std::int64_t north = y - from.y.raw;
            if (std::max({std::abs(x), std::abs(y), std::abs(east), std::abs(north)}) > Fixed::max().raw)
                return std::nullopt;
            const std::int64_t margin = std::abs(north * delta.x.to_int() - east * delta.y.to_int());
            if (delta.x && delta.y && margin < Fixed::one) return std::nullopt;
            behind += behind_partition({Fixed::wrap(x), Fixed::wrap(y)}, partition, precise) ? 1 : 0;
        }
    }
    return behind % 4 == 0 ? std::optional{behind == 4} : std::nullopt;
}

}  // namespace

Locator::Locator(const map::Map& map)
    : bsp_(map.bsp), left_(map.blockmap.origin.x.raw), bottom_(map.blockmap.origin.y.raw), squares_(side * side) {
    const auto cells = static_cast<unsigned>(std::clamp(std::max(map.blockmap.columns, map.blockmap.rows), 16, 512));
    shift_ = map::Blockmap::cell_shift + static_cast<int>(std::bit_width(cells - 1)) - std::countr_zero(unsigned{side});
    fill(bsp_.root, 0, 0, side);
}

void Locator::fill(map::Branch branch, int column, int row, int size) {
    const auto span = [this](int squares) { return std::int64_t{squares} << shift_; };
    while (!branch.is_subsector()) {
        const map::Node& node = bsp_.nodes[branch.node()];
        const std::optional<bool> behind =
            square_is_behind(left_ + span(column), bottom_ + span(row), span(size), node.partition, bsp_.precise);
        if (!behind) break;
        branch = node.children[*behind ? 1 : 0];
    }
    if (branch.is_subsector() || size == 1) {
        for (int y = row; y < row + size; ++y) std::fill_n(&squares_[y * side + column], size, branch);
        return;
    }
    const int half = size / 2;
    for (const int north : {0, half}) {
        for (const int east : {0, half}) fill(branch, column + east, row + north, half);
    }
}

}  // namespace gehenna::sim
