#include "check/viewpoint.hpp"

#include <algorithm>

namespace gehenna::check {

std::optional<Vec2> ViewFinder::viewpoint_along(const Target& target, Spot heading) {
    constexpr double furthest = 4096, shortest_stride = 8;
    std::span<const reach::RayCaster::Crossing> ahead = rays_.cast(target.position, heading, furthest);
    // The slopes that get through every opening so far.
    double lowest = -target.steepest, highest = target.steepest;
    for (double distance = shortest_stride; distance < furthest;) {
        for (; !ahead.empty() && ahead.front().distance < distance; ahead = ahead.subspan(1)) {
            const map::Line& line = survey_.analysis.map.lines[ahead.front().line];
            if (line.back == SectorId::None) return std::nullopt;
            const reach::Range opening = heights_.opening(line);
            lowest = std::max(lowest, (opening.low - target.z) / ahead.front().distance);
            highest = std::min(highest, (opening.high - target.z) / ahead.front().distance);
            if (lowest >= highest) return std::nullopt;
        }
        const Vec2 spot = vec2_of(target.position + heading * distance);
        const reach::AreaId area = survey_.plan.area_at(spot);
        const auto eyes = area == reach::AreaId::None ? std::nullopt : target.eyes_in(area);
        if (eyes && eyes->high > target.z + lowest * distance && eyes->low < target.z + highest * distance) return spot;
        distance += std::max(shortest_stride, distance / 16);
    }
    return std::nullopt;
}

}  // namespace gehenna::check
