#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "core/words.hpp"
#include "demo/chart.hpp"
#include "demo/commands.hpp"
#include "demo/comparison.hpp"
#include "demo/loader.hpp"
#include "demo/playback.hpp"
#include "options/shared_options.hpp"
#include "system/files.hpp"
#include "system/terminal.hpp"
#include "toolkit/drawing_file.hpp"

namespace gehenna::demotool {
namespace {

void extend_paths(Paths& paths, const Observation& now) {
    for (const Observation::Player& player : now.players) {
        const auto* body = find_numbered(now.actors, player.values[player_field::actor]);
        if (body != nullptr && player.number >= 1 && player.number <= max_players) {
            paths[player.number - 1].push_back(position_of(*body));
        }
    }
}

/// A demo's routes, and its baseline's, in every map that it visits.
struct DemoRoutes {
    std::vector<Name> maps;  ///< In order.
    std::map<Name, Route> routes;
    Divergence divergence;
};

DemoRoutes travel(const SingleDemo& lone, Diagnostics& diagnostics) {
    DemoRoutes all_routes;
    Playback playback(lone.loaded_demo, diagnostics);
    std::optional<HistoryReader> history;
    if (lone.baseline) history.emplace(lone.baseline->history, lone.baseline->place);
    Comparison comparison;
    std::array<bool, max_players> dead{};
    std::size_t exits = 0;
    while (const Observation* now = playback.next()) {
        if (std::count(all_routes.maps.begin(), all_routes.maps.end(), now->map) == 0)
            all_routes.maps.push_back(now->map);
        Route& route = all_routes.routes[now->map];
        extend_paths(route.paths, *now);
        for (const Observation::Player& player : now->players) {
            const std::vector<Vec2>& path = route.paths[player.number - 1];
            const bool was_dead = std::exchange(dead[player.number - 1], player.values[player_field::health] <= 0);
            if (dead[player.number - 1] && !was_dead && !path.empty()) route.deaths.push_back(path.back());
        }
        for (; exits < playback.game().results().size(); ++exits) {
            Route& left = all_routes.routes[playback.game().results()[exits].map];
            for (const std::vector<Vec2>& path : left.paths) {
                if (!path.empty()) left.exits.push_back(path.back());
            }
        }
        if (!history) continue;
        const Observation* expected = history->next();
        comparison.compare(expected, now, {lone.loaded_demo.content->defs, playback.game().map().get()});
        if (expected != nullptr) extend_paths(all_routes.routes[expected->map].baseline_paths, *expected);
    }
    all_routes.divergence = comparison.divergence();
    return all_routes;
}

std::string map_list(const std::vector<Name>& maps) {
    std::string text;
    for (const Name map : maps) add_to_list(text, map.view());
    return printable(text);
}

}  // namespace

int route(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const std::optional<std::string> output = options::output_path(arguments, "--output");
    if (!output) throw Refusal({}, "route needs a file to write", "name it with -o FILE.png");
    const options::Size size = arguments.size("-geometry").value_or(options::Size{1600, 1200});
    const SingleDemo lone(arguments, diagnostics);
    DemoRoutes all_routes = travel(lone, diagnostics);
    if (all_routes.maps.empty()) throw Refusal(lone.loaded_demo.demo.place, "it has no tics");

    const Difference* parting = all_routes.divergence.focus();
    const Name map = arguments.text("--map").value_or((parting != nullptr ? parting->map : all_routes.maps[0]).text());
    if (std::count(all_routes.maps.begin(), all_routes.maps.end(), map) == 0) {
        arguments.refuse("--map", "a map that the demo visits: " + map_list(all_routes.maps));
    }
    Route& shown = all_routes.routes[map];
    shown.title = printable(fmt::format("{}  {}", case_for(arguments.bare[0]).demo.filename().string(),
                                        lone.loaded_demo.content->defs.level(map).title));
    if (parting == nullptr) shown.baseline_paths = {};
    if (parting != nullptr && parting->map == map) {
        shown.divergence = parting->position;
        shown.note = describe(*parting);
    }

    toolkit::write_drawing(*output, draw_chart(*lone.loaded_demo.content->map(map, diagnostics), shown, size));
    if (system::is_standard_output(*output)) return system::exit_done;
    fmt::print("{}\n", printable(fmt::format("{}: the route through {}", *output, map.view())));
    if (all_routes.maps.size() > 1) fmt::print("--map chooses among {}\n", map_list(all_routes.maps));
    return system::exit_done;
}

}  // namespace gehenna::demotool
