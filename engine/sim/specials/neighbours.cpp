#include "sim/specials/neighbours.hpp"

#include "sim/overflows/overflows.hpp"

namespace gehenna::sim {
namespace {

/// Boom keeps heights within this, so that sums cannot wrap.
constexpr int height_limit = 32000;

Fixed lowest_around(const Level& level, SectorId sector, Surface surface, Fixed limit) {
    for_each_neighbour(level, sector,
                       [&](SectorId other) { limit = std::min(limit, height_of(level, other, surface)); });
    return limit;
}

Fixed highest_around(const Level& level, SectorId sector, Surface surface, Fixed limit) {
    for_each_neighbour(level, sector,
                       [&](SectorId other) { limit = std::max(limit, height_of(level, other, surface)); });
    return limit;
}

/// The nearest height beyond its own in that direction; or its own, if there is none.
Fixed next_around(const Level& level, SectorId sector, Surface surface, Direction direction) {
    const auto beyond = [&](Fixed a, Fixed b) { return direction == Direction::Up ? a > b : a < b; };
    Fixed threshold = height_of(level, sector, surface);
    Fixed nearest = threshold;
    int found = 0;
    for_each_neighbour(level, sector, [&](SectorId other) {
        const Fixed height = height_of(level, other, surface);
        if (!beyond(height, threshold) || (found == 20 && level.rules().next_floor_search_stops_at_20)) return;
        if (found++ == 0 || beyond(nearest, height)) nearest = height;
        if (level.rules().overflows && overflows_onto_threshold(found)) threshold = height;
    });
    return nearest;
}

/// In whole units, among the textures on that surface's side of the sector's two-sided lines.
std::optional<int> shortest_texture(const Level& level, SectorId sector, Surface surface, bool counts_blanks) {
    std::optional<int> shortest;
    for (const LineId id : level.map().sectors[sector].lines) {
        const map::Line& line = level.line(id);
        if (level.rules().doom_neighbours ? !line.flags.has(map::LineFlag::TwoSided) : line.back == SectorId::None)
            continue;
        for (const SideId side : {line.front_side, line.back_side}) {
            if (side == SideId::None) continue;
            const TextureId texture = surface == Surface::Floor ? level.sides[side].lower : level.sides[side].upper;
            const int height = level.defs().textures.walls[texture].height;
            if (texture != TextureId::None || counts_blanks) shortest = std::min(shortest.value_or(height), height);
        }
    }
    return shortest;
}

Fixed height_by_texture(const Level& level, const PlaneMove& move, bool as_in_doom) {
    const std::optional<int> shortest = shortest_texture(level, move.sector, move.surface, as_in_doom);
    const Fixed here = height_of(level, move.sector, move.surface);
    if (as_in_doom) return here + (shortest ? Fixed::from_int(*shortest) : Fixed::max());
    const int distance = shortest.value_or(level.rules().doom_neighbours ? Fixed::max().to_int() : height_limit);
    return Fixed::from_int(
        std::clamp(here.to_int() + distance * static_cast<int>(move.direction), -height_limit, height_limit));
}

}  // namespace

SectorId across(const Level& level, LineId line, SectorId sector) {
    const map::Line& between = level.line(line);
    const SectorId other = other_side(between, sector);
    const bool counts = level.rules().doom_neighbours ? between.flags.has(map::LineFlag::TwoSided) : other != sector;
    return counts ? other : SectorId::None;
}

Fixed height_of_goal(const Level& level, const PlaneMove& move, defs::Goal goal) {
    using enum defs::Goal;
    constexpr Fixed limit = Fixed::from_int(height_limit);
    const SectorId sector = move.sector;
    const bool doom = level.rules().doom_neighbours;
    switch (goal) {
    case Here: break;
    case Absolute: return {};
    case OwnFloor: return level.floor(sector);
    case OwnCeiling: return level.ceiling(sector);
    case TriggerFloor: return level.floor(move.trigger);
    case LowestFloor: return lowest_around(level, sector, Surface::Floor, level.floor(sector));
    case AboveHighestFloor:
    case HighestFloor: return highest_around(level, sector, Surface::Floor, doom ? -500_units : -limit);
    case NextFloor: return next_around(level, sector, Surface::Floor, move.direction);
    case LowestCeilingIfBelowOwn:
    case LowestCeiling: return lowest_around(level, sector, Surface::Ceiling, doom ? Fixed::max() : limit);
    case LowestCeilingOrOwn: return std::min(height_of_goal(level, move, LowestCeiling), level.ceiling(sector));
    case HighestCeiling: return highest_around(level, sector, Surface::Ceiling, doom ? Fixed{} : -limit);
    case NextCeiling: return next_around(level, sector, Surface::Ceiling, move.direction);
    case ByShortestTexture: return height_by_texture(level, move, false);
    case ByShortestTextureOrBlank: return height_by_texture(level, move, doom);
    }
    return height_of(level, sector, move.surface);
}

Fixed height_of_goal(const Level& level, const PlaneMove& move, defs::Goal goal, Fixed offset) {
    const Fixed height = height_of_goal(level, move, goal);
    if (goal == defs::Goal::AboveHighestFloor && height == level.floor(move.sector) &&
        !level.rules().fast_floors_always_stop_short)
        return height;
    if (goal == defs::Goal::LowestCeilingIfBelowOwn && height + offset > level.ceiling(move.sector))
        return level.ceiling(move.sector) + offset;
    return height + offset;
}

SectorId neighbour_at(const Level& level, SectorId sector, Surface surface, Fixed height) {
    const std::vector<LineId>& lines = level.map().sectors[sector].lines;
    std::size_t count = lines.size();
    for (std::size_t i = 0; i < count; ++i) {
        const map::Line& line = level.line(lines[i]);
        if (line.back == SectorId::None || (level.rules().doom_neighbours && !line.flags.has(map::LineFlag::TwoSided)))
            continue;
        const SectorId other = other_side(line, sector);
        if (height_of(level, other, surface) == height) return other;
        if (level.rules().model_search_ends_early)
            count = std::min(lines.size(), level.map().sectors[other].lines.size());
    }
    return SectorId::None;
}

int dimmest_around(const Level& level, SectorId sector, int limit) {
    for_each_neighbour(level, sector, [&](SectorId other) { limit = std::min(limit, level.sectors[other].light); });
    return limit;
}

int brightest_around(const Level& level, SectorId sector, int limit) {
    for_each_neighbour(level, sector, [&](SectorId other) { limit = std::max(limit, level.sectors[other].light); });
    return limit;
}

}  // namespace gehenna::sim
