#include "sim/physics/empty_areas.hpp"

namespace gehenna::sim {

EmptyAreas::EmptyAreas(const map::Map& map)
    : origin_(map.blockmap.origin),
      columns_(std::clamp(map.blockmap.columns, 0, 256) * 4),
      rows_(std::clamp(map.blockmap.rows, 0, 256) * 4),
      clear_(std::size_t{columns_} * rows_) {
    // Each line marks only the corners of the squares it is near, and running sums fill them in.
    const std::size_t pitch = columns_ + 1;
    std::vector<int> steps(pitch * (rows_ + 1));
    const auto span = [](Fixed low, Fixed high, Fixed origin, int limit) {
        return std::pair{std::clamp(square_at(low, origin) - (widest_box.raw >> square_shift), 0, limit),
                         std::clamp(square_at(high, origin) + 1, 0, limit)};
    };
    for (const map::Line& line : map.lines) {
        const auto [left, right] = span(line.box.left, line.box.right, origin_.x, static_cast<int>(columns_));
        const auto [bottom, top] = span(line.box.bottom, line.box.top, origin_.y, static_cast<int>(rows_));
        ++steps[bottom * pitch + left];
        --steps[bottom * pitch + right];
        --steps[top * pitch + left];
        ++steps[top * pitch + right];
    }
    for (std::size_t row = 0; row < rows_; ++row) {
        int lines_near = 0;
        for (std::size_t column = 0; column < columns_; ++column) {
            const int step = steps[row * pitch + column];
            steps[(row + 1) * pitch + column] += step;
            lines_near += step;
            clear_[row * columns_ + column] = lines_near == 0;
        }
    }
}

}  // namespace gehenna::sim
