#pragma once

#include "toolkit/drawing.hpp"
#include "wadtool/views.hpp"

namespace gehenna::wadtool {

struct PlanOptions {
    int size = 1600;  ///< The longer side, without the margins.
    bool shows_nodes = false;
    std::optional<ViewSamples> views;
    std::vector<Problem> problems;  ///< Numbered from 1. Each has a position.
};

toolkit::Drawing draw_plan(const MapAnalysis& analysis, const PlanOptions& options);

}  // namespace gehenna::wadtool
