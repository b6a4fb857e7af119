#pragma once

#include <vector>

#include "check/check.hpp"
#include "reach/exploration.hpp"
#include "render/vanilla_limits.hpp"

namespace gehenna::check {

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

/// On a grid over the floor that `anyone` got to, with doors and lifts as they start.
ViewSamples sample_views(const Checker& checker, const reach::Exploration& anyone,
                         std::size_t most_spots = usual_view_spots);

}  // namespace gehenna::check
