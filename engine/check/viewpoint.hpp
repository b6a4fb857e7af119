#pragma once

#include <functional>
#include <optional>

#include "reach/exploration.hpp"
#include "reach/rays.hpp"

namespace gehenna::check {

/// Looks along rays for a place from which a player sees a point.
class ViewFinder {
public:
    /// A point to be seen, and by whom.
    struct Target {
        Spot position;
        double z = 0;
        double steepest = 0;  ///< The slope beyond which it is out of view.
        /// The heights at which a player in that area can look from, if any.
        std::function<std::optional<reach::Range>(reach::AreaId)> eyes_in;
    };

    /// Each opening is taken at its widest.
    ViewFinder(const reach::Survey& survey, const reach::Heights& heights)
        : survey_(survey), heights_(heights), rays_(survey.analysis.map) {}

    std::optional<Vec2> viewpoint_along(const Target& target, Spot heading);

private:
    const reach::Survey& survey_;
    const reach::Heights& heights_;
    reach::RayCaster rays_;
};

}  // namespace gehenna::check
