#pragma once

#include <vector>

#include "render/vanilla_limits.hpp"
#include "wadtool/map_analysis.hpp"

namespace gehenna::wadtool {

/// The most of each table that DOS Doom needs at one spot, whichever way the player faces.
struct ViewSample {
    Vec2 position;
    render::VanillaLoad load;
};

struct ViewSamples {
    Fixed spacing;
    std::vector<ViewSample> spots;
};

inline constexpr std::size_t usual_view_spots = 4000;

/// On a grid over the floor that a player might reach, with doors and lifts as they start.
ViewSamples sample_views(const MapAnalysis& analysis, const gfx::Graphics& graphics,
                         std::size_t most_spots = usual_view_spots);

}  // namespace gehenna::wadtool
