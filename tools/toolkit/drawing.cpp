#include "toolkit/drawing.hpp"

#include <algorithm>

namespace gehenna::toolkit {

Projection Projection::fit(const Box& box, Spot corner, Spot room) {
    const Spot size = size_of(box);
    const double scale = std::min(room.x / size.x, room.y / size.y);
    return {box, scale, corner + (room - size * scale) * 0.5};
}

Spot Projection::operator()(Vec2 point) const {
    const Spot offset = spot_of(point) - spot_of({box.left, box.top});
    return corner + Spot{offset.x, -offset.y} * scale;
}

Spot size_of(const Box& box) {
    const Spot size = spot_of({box.right, box.top}) - spot_of({box.left, box.bottom});
    return {std::max(size.x, 1.0), std::max(size.y, 1.0)};
}

std::vector<Spot> regular_polygon(Spot centre, double radius, int corners, double degrees) {
    std::vector<Spot> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = (degrees / 360 + 1.0 * corner / corners) * 2 * std::numbers::pi;
        points.push_back(centre + Spot{std::cos(angle), -std::sin(angle)} * radius);
    }
    return points;
}

std::vector<Spot> ring(Spot centre, double radius, int corners) {
    std::vector<Spot> points = regular_polygon(centre, radius, corners);
    points.push_back(points.front());
    return points;
}

}  // namespace gehenna::toolkit
