#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

enum class Seek : std::uint8_t {
    Lines,
    LinesAndActors,
    LinesUntilWall,  ///< Gives up at a one-sided line.
};

/// Lists what lies along the way from `from` to `to` in the level's intercepts, nearest first, and equals as met.
/// Returns the ray that was traced, which may be a unit off; or nothing, if it gave up.
std::optional<Ray> find_intercepts(Level& level, Vec2 from, Vec2 to, Seek seek);

/// Visits those intercepts until `visit` returns false.
inline bool all_intercepts(Level& level, auto&& visit) {
    const std::vector<Intercept>& intercepts = level.work.intercepts;
    for (std::size_t i = 0; i < intercepts.size(); ++i) {  // NOLINT(modernize-loop-convert): a visit may trace again
        if (!visit(Intercept{intercepts[i]})) return false;
    }
    return true;
}

}  // namespace gehenna::sim
