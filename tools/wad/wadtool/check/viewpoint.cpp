#include "wadtool/check/viewpoint.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

#include "map/nodes/divider.hpp"

namespace gehenna::wadtool {
namespace {

using map::Divider;

constexpr double endless = std::numeric_limits<double>::infinity();

struct Crossing {
    const map::Line* line = nullptr;
    double distance = endless;
};

/// Where `ray` next leaves `sector`, beyond `after`.
Crossing next_crossing(const map::Map& map, SectorId sector, const Divider& ray, double after) {
    Crossing nearest;
    for (const LineId id : map.sectors[sector].lines) {
        const map::Line& line = map.lines[id];
        const Spot from = spot_of(line.ray.from);
        const Spot to = spot_of(line.ray.to());
        if (line.front == line.back || (ray.offset_of(from) < 0) == (ray.offset_of(to) < 0)) continue;
        const double distance =
            ray.progress_of(toward(from, to, ray.offset_of(from) / (ray.offset_of(from) - ray.offset_of(to))));
        if (distance > after + Divider::tolerance && distance < nearest.distance) nearest = {&line, distance};
    }
    return nearest;
}

/// Follows one ray from a point at `height`, narrowing the slopes that get through each opening.
std::optional<Vec2> viewpoint_along(const map::Map& map, const SectorMarks& reached, SectorId id, const Divider& ray,
                                    double height) {
    constexpr int most_sectors = 64;
    constexpr double eye_height = 41, player_width = 32;
    constexpr double steepest_in_view = 0.5;
    double lowest = -steepest_in_view, highest = steepest_in_view;
    for (double entered = 0, count = 0; count < most_sectors; ++count) {
        const map::Sector& sector = map.sectors[id];
        const Crossing exit = next_crossing(map, id, ray, entered);
        if (!exit.line) break;

        const bool has_room = exit.distance - entered >= player_width && sector.ceiling - sector.floor >= player_height;
        for (const double away : {(entered + exit.distance) / 2, exit.distance - player_width / 2}) {
            const double slope = (sector.floor.to_double() + eye_height - height) / away;
            if (!reached[id] || !has_room || slope <= lowest || slope >= highest) continue;
            return vec2_of(Spot{ray.from.x + ray.delta.x * away, ray.from.y + ray.delta.y * away});
        }

        id = exit.line->front == id ? exit.line->back : exit.line->front;
        if (id == SectorId::None) break;
        entered = exit.distance;
        lowest = std::max(lowest, (std::max(sector.floor, map.sectors[id].floor).to_double() - height) / entered);
        highest = std::min(highest, (std::min(sector.ceiling, map.sectors[id].ceiling).to_double() - height) / entered);
        if (lowest >= highest) break;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec2> find_viewpoint(const map::Map& map, const SectorMarks& reached, const WallPiece& piece) {
    constexpr int steps_each_way = 7;
    const map::Line& line = map.lines[piece.line];
    const Spot middle = toward(spot_of(line.ray.from), spot_of(line.ray.to()), 0.5);
    const Spot normal = Divider::along(line.ray).normal;
    const double facing = std::atan2(normal.y, normal.x) + (piece.back ? std::numbers::pi : 0);
    const double height = (piece.bottom.to_double() + piece.top.to_double()) / 2;

    // Straight out first, and then to each side in turn.
    for (int step = 0; step <= steps_each_way; step = step > 0 ? -step : 1 - step) {
        const double angle = facing + step * std::numbers::pi / (2 * steps_each_way + 2);
        const Divider ray = Divider::through(middle, {middle.x + std::cos(angle), middle.y + std::sin(angle)});
        if (const auto spot = viewpoint_along(map, reached, piece.back ? line.back : line.front, ray, height))
            return spot;
    }
    return std::nullopt;
}

}  // namespace gehenna::wadtool
