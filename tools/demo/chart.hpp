#pragma once

#include <optional>
#include <string>

#include "core/inventory.hpp"
#include "map/map.hpp"
#include "options/arguments.hpp"
#include "toolkit/drawing.hpp"

namespace gehenna::demotool {

/// Where each player was after each tic.
using Paths = std::array<std::vector<Vec2>, max_players>;

/// What happened in one map.
struct Route {
    Paths paths, baseline_paths;
    std::vector<Vec2> deaths, exits;
    std::optional<Vec2> divergence;
    std::string title, note;
};

/// The route over the map's lines, with a key.
toolkit::Drawing draw_chart(const map::Map& map, const Route& route, options::Size size);

}  // namespace gehenna::demotool
