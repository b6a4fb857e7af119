#pragma once

#include <cmath>

#include "solve/footing.hpp"

// What a player can do between heights that may be anywhere in a range. Each test takes the best case.

namespace gehenna::solve {

struct Clearance {
    float lowest_floor = -far_height, highest_floor = -far_height;
    float ceiling = far_height;  ///< At its highest.

    bool operator==(const Clearance&) const = default;
    /// For a box that overlaps both.
    void narrow(const Clearance& other) {
        lowest_floor = std::max(lowest_floor, other.lowest_floor);
        highest_floor = std::max(highest_floor, other.highest_floor);
        ceiling = std::min(ceiling, other.ceiling);
    }
};

/// `of_sector(SectorId)` gives each mover's.
Clearance clearance_of(const Footing& footing, auto of_sector) {
    Clearance clearance{footing.floor, footing.floor, footing.ceiling};
    for (const SectorId sector : footing.movers) clearance.narrow(of_sector(sector));
    return clearance;
}

inline Clearance utmost_clearance(const Footing& footing) {
    return clearance_of(footing, [](SectorId) { return Clearance{-far_height, far_height, far_height}; });
}

inline Clearance present_clearance(const sim::Level& level, SectorId sector) {
    return {to_float(level.floor(sector)), to_float(level.floor(sector)), to_float(level.ceiling(sector))};
}
inline Clearance present_clearance(const sim::Level& level, const Footing& footing) {
    return clearance_of(footing, [&](SectorId sector) { return present_clearance(level, sector); });
}

inline constexpr float step_height = 24;
inline constexpr float gun_height = 36;
/// In units a tic: running, and running while strafing.
inline constexpr float running_speed = 16.6F, top_speed = 21.3F;

inline bool can_walk(const Clearance& from, const Clearance& to, float height) {
    const float z = std::max(from.lowest_floor, to.lowest_floor - step_height);
    return z <= from.highest_floor && z + height <= from.ceiling && std::max(z, to.lowest_floor) + height <= to.ceiling;
}

/// How many moves a player makes in the air before they have fallen more than `depth`.
inline float tics_to_fall(float depth) {
    return std::sqrt(2.25F + 2 * depth);
}

/// How fast one must leave the edge. Infinite if no speed would do.
inline float jump_speed(const Clearance& from, const Clearance& via, const Clearance& to, float length, float height) {
    const float z = std::min(from.highest_floor, std::min(from.ceiling, via.ceiling) - height);
    const float depth = std::min(z, to.ceiling - height + step_height) - (to.lowest_floor - step_height);
    const bool fits = z >= from.lowest_floor && z >= via.lowest_floor && to.lowest_floor + height <= to.ceiling;
    return fits && depth >= 0 ? length / tics_to_fall(z - to.lowest_floor + step_height) : INFINITY;
}

inline bool can_shoot(const Clearance& from, const Clearance& via) {
    const float z = std::max(from.lowest_floor, via.lowest_floor + 1 - gun_height);
    return z <= from.highest_floor && z + gun_height < via.ceiling;
}

inline bool can_touch(const Clearance& from, const Clearance& item, float height) {
    constexpr float reach_below = 8;
    return item.lowest_floor <= from.highest_floor + height && item.highest_floor >= from.lowest_floor - reach_below;
}

}  // namespace gehenna::solve
