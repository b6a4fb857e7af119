#include "ui/overlays/aim.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/spot.hpp"

namespace gehenna::ui {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
/// In a level view, a step is picked by walking up to it.
constexpr double step_reach = 48;

struct Sightline {
    Spot from;
    Spot along;  ///< Of length 1.
    double z = 0, slope = 0;

    double height_at(double distance) const { return z + slope * distance; }

    /// `endless` if it misses.
    double distance_to(const map::Line& line) const {
        const Spot offset = spot_of(line.ray.from) - from;
        const Spot delta = spot_of(line.ray.delta);
        const double slant = cross(along, delta);
        if (slant == 0) return endless;
        const double share = cross(offset, along) / slant;
        const double distance = cross(offset, delta) / slant;
        return share >= 0 && share <= 1 && distance > 0 ? distance : endless;
    }
};

/// The part of a line that stops a look which meets it at that height.
std::optional<map::SidePart> part_in_the_way(const map::Line& line, bool from_behind, const scene::World& world,
                                             Fixed eye) {
    if (line.back == SectorId::None) return map::SidePart::Middle;
    const scene::Sector& beyond = world.sectors[from_behind ? line.front : line.back];
    if (eye < beyond.floor.height) return map::SidePart::Lower;
    if (eye >= beyond.ceiling.height) return map::SidePart::Upper;
    return std::nullopt;
}

/// The floor or ceiling of a sector, if the eye meets it within `distance`.
std::optional<Aim::Plane> plane_in_the_way(SectorId id, const scene::World& world, Sightline sight, double distance) {
    if (sight.slope == 0) return std::nullopt;
    const bool is_ceiling = sight.slope > 0;
    const scene::Plane& plane = is_ceiling ? world.sectors[id].ceiling : world.sectors[id].floor;
    const double met = (plane.height.to_double() - sight.z) / sight.slope;
    return met >= 0 && met < distance ? std::optional(Aim::Plane{id, is_ceiling, met}) : std::nullopt;
}

/// Of a two-sided line that can be seen past.
bool worth_inspecting(const map::Line& line, bool from_behind, double distance, const scene::World& world) {
    const scene::Side& side = world.sides[from_behind ? line.back_side : line.front_side];
    const scene::Sector& front = world.sectors[line.front];
    const scene::Sector& back = world.sectors[line.back];
    const bool is_step = front.floor.height != back.floor.height || front.ceiling.height != back.ceiling.height;
    return line.special != 0 || side.middle != TextureId::None || (is_step && distance < step_reach);
}

const scene::Actor* nearest_actor(const GameView& game, const defs::Definitions& defs, Sightline sight, double reach) {
    const scene::Actor* nearest = nullptr;
    for (const scene::Actor& actor : game.scene.world.actors) {
        const Spot offset = spot_of(actor.position) - sight.from;
        const double ahead = dot(offset, sight.along);
        if (ahead <= 0 || ahead >= reach || actor.number == game.camera().actor) continue;
        if (std::abs(cross(sight.along, offset)) > defs.things[actor.type].radius.to_double()) continue;
        const double above_foot = sight.height_at(ahead) - actor.z.to_double();
        if (sight.slope != 0 && (above_foot < 0 || above_foot > defs.things[actor.type].height.to_double())) continue;
        nearest = &actor;
        reach = ahead;
    }
    return nearest;
}

/// Backs away from the middle of a line, by at most `furthest` and at most half way across the sector on that side.
Viewpoint back_away(const map::Map& map, LineId id, bool behind, double furthest) {
    const map::Line& line = map.lines[id];
    const Spot delta = spot_of(line.ray.delta);
    const double length = std::max(std::hypot(delta.x, delta.y), 1.0);
    const Sightline away{spot_of(line.ray.from) + delta * 0.5, Spot{delta.y, -delta.x} * ((behind ? -1 : 1) / length)};
    for (const LineId other : map.sectors[behind ? line.back : line.front].lines) {
        if (other != id) furthest = std::min(furthest, away.distance_to(map.lines[other]) / 2);
    }
    return {vec2_of(away.from + away.along * furthest), angle_of(vec2_of(away.along * -1024))};
}

}  // namespace

Aim find_aim(const GameView& game, const defs::Definitions& defs) {
    const scene::Camera& camera = game.camera();
    const Sightline sight{spot_of(camera.position), heading_at(radians_of(camera.angle)), camera.z.to_double(),
                          -std::tan(radians_of(camera.pitch))};
    std::vector<std::pair<double, LineId>> crossings;
    for (const LineId id : game.map.lines.ids()) {
        const double distance = sight.distance_to(game.map.lines[id]);
        if (distance != endless) crossings.emplace_back(distance, id);
    }
    std::sort(crossings.begin(), crossings.end());

    Aim aim;
    double reach = endless;
    for (const auto& [distance, id] : crossings) {
        const map::Line& line = game.map.lines[id];
        const bool from_behind = cross(spot_of(line.ray.delta), sight.along) < 0;
        // From outside the level, walls cannot be seen.
        if (from_behind && line.back == SectorId::None) continue;
        aim.plane = plane_in_the_way(from_behind ? line.back : line.front, game.scene.world, sight, distance);
        if (aim.plane) {
            reach = aim.plane->distance;
            break;
        }
        const Fixed eye = Fixed::nearest(std::clamp<double>(sight.height_at(distance), INT16_MIN, INT16_MAX));
        const std::optional<map::SidePart> part = part_in_the_way(line, from_behind, game.scene.world, eye);
        if (aim.line == LineId::None && (part || worth_inspecting(line, from_behind, distance, game.scene.world))) {
            aim = {id, from_behind, part, distance};
        }
        if (part) {
            reach = distance;
            break;
        }
    }
    aim.actor = nearest_actor(game, defs, sight, reach);
    return aim;
}

Viewpoint viewpoint_before(const map::Map& map, LineId line) {
    constexpr double within_use = 40;
    return back_away(map, line, false, within_use);
}

std::optional<Viewpoint> viewpoint_within(const map::Map& map, SectorId sector) {
    constexpr double furthest = 256;
    const std::vector<LineId>& lines = map.sectors[sector].lines;
    if (lines.empty()) return std::nullopt;
    const LineId longest = *std::max_element(lines.begin(), lines.end(), [&map](LineId a, LineId b) {
        return rough_length(map.lines[a].ray.delta) < rough_length(map.lines[b].ray.delta);
    });
    return back_away(map, longest, map.lines[longest].front != sector, furthest);
}

}  // namespace gehenna::ui
