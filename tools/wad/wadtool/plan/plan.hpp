#pragma once

#include "check/views.hpp"
#include "toolkit/drawing.hpp"

namespace gehenna::wadtool {

struct PlanOptions {
    int size = 1600;  ///< The longer side, without the margins.
    bool shows_nodes = false;
    std::optional<check::ViewSamples> views;
    const reach::Exploration* explored = nullptr;  ///< To show the order in which areas open.
    std::vector<Problem> problems;                 ///< Numbered from 1. Each has a position.
};

toolkit::Drawing draw_plan(const reach::MapAnalysis& analysis, const PlanOptions& options);

}  // namespace gehenna::wadtool
