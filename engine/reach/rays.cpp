#include "reach/rays.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gehenna::reach {
namespace {

constexpr double cell_size = 128;

/// A ray's way through the blockmap along one axis.
struct CellSteps {
    int cell = 0, step = 0;
    double next_edge = std::numeric_limits<double>::infinity(), between_edges = 0;

    CellSteps(double offset, double heading) : cell(static_cast<int>(std::floor(offset / cell_size))) {
        if (heading == 0) return;
        step = heading > 0 ? 1 : -1;
        next_edge = ((cell + (heading > 0 ? 1 : 0)) * cell_size - offset) / heading;
        between_edges = cell_size / std::abs(heading);
    }
    void advance() {
        cell += step;
        next_edge += between_edges;
    }
};

}  // namespace

std::span<const RayCaster::Crossing> RayCaster::cast(Spot from, Spot heading, double range) {
    constexpr double touching = 1.0 / 64;
    const map::Blockmap& blockmap = map_.blockmap;
    const Spot offset = from - spot_of(blockmap.origin);
    CellSteps x(offset.x, heading.x), y(offset.y, heading.y);
    crossings_.clear();
    for (double entered = 0; entered <= range && blockmap.has_cell(x.cell, y.cell);) {
        for (const LineId id : blockmap.lines_in(x.cell, y.cell)) {
            const map::Line& line = map_.lines[id];
            const Spot a = spot_of(line.ray.from) - from, b = spot_of(line.ray.to()) - from;
            const double side_a = cross(heading, a), side_b = cross(heading, b);
            if ((side_a < 0) == (side_b < 0)) continue;
            const double distance = dot(heading, toward(a, b, side_a / (side_a - side_b)));
            if (distance < touching || distance > range) continue;
            crossings_.push_back({id, distance});
            if (line.back == SectorId::None) range = distance;
        }
        CellSteps& nearer = x.next_edge < y.next_edge ? x : y;
        entered = nearer.next_edge;
        nearer.advance();
    }
    std::erase_if(crossings_, [&](const Crossing& crossing) { return crossing.distance > range; });
    const auto key = [](const Crossing& crossing) { return std::pair(crossing.distance, crossing.line); };
    std::sort(crossings_.begin(), crossings_.end(), [&](const auto& a, const auto& b) { return key(a) < key(b); });
    const auto same = [](const Crossing& a, const Crossing& b) { return a.line == b.line; };
    crossings_.erase(std::unique(crossings_.begin(), crossings_.end(), same), crossings_.end());
    return crossings_;
}

}  // namespace gehenna::reach
