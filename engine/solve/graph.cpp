#include "solve/graph.hpp"

#include "sim/specials/activate.hpp"
#include "solve/clearance.hpp"
#include "solve/sandbox.hpp"

namespace gehenna::solve {
namespace {

std::vector<Spot> start_and_landings(const sim::Level& level) {
    std::vector<Spot> places{spot_of(body_of(level).position)};
    Sandbox sandbox;
    sandbox.reset(level);
    for (const auto& [line, special] : level.map().line_specials.entries) {
        if (!special.triggers.has(defs::player_triggers)) continue;
        if (const std::optional<Vec2> landing = sandbox.set_off(line).landing) places.push_back(spot_of(*landing));
    }
    return places;
}

void add_walks(Graph& graph, const sim::Level& level, const Table<LineId, GoalId>& line_goals) {
    for (const Border& border : graph.areas.borders()) {
        const AreaId from = border.from, to = border.to;
        const Clearance here = utmost_clearance(graph.footing_of(from));
        if (!can_walk(here, utmost_clearance(graph.footing_of(to)), graph.player_height)) continue;
        const LinkPlaces places{border.gate, graph.areas[to].centre};
        Link walk{Link::Kind::Walk, from, to};
        walk.length = static_cast<float>(length(graph.areas[to].centre - graph.areas[from].centre));
        all_crossings(graph.areas[from], graph.areas[to], [&](LineSide side) {
            const GoalId goal = line_goals[side.line];
            if (goal == GoalId::None) return;
            const bool teleports = graph.goals[goal].landing != AreaId::None;
            if (side.behind && (teleports || sim::special_of(level, side.line).is(defs::LineOption::FrontOnly))) return;
            graph.add({Link::Kind::Cross, from, to, goal, FootingId::Open, walk.length}, places);
            if (teleports) walk.goal = goal;
        });
        graph.add(walk, places);
    }
}

/// `list_of(link)` is the list that a link belongs in, or None.
template <class Id>
Lists<Id, LinkId> sort_links(const Table<LinkId, Link>& links, int count, auto list_of) {
    std::vector<std::pair<Id, LinkId>> entries;
    for (const LinkId id : links.ids()) {
        if (const Id list = list_of(links[id]); list != Id::None) entries.emplace_back(list, id);
    }
    return {count, entries};
}

}  // namespace

Graph::Graph(const sim::Level& level)
    : player_height(to_float(body_of(level).height)),
      footings(level),
      areas(level, footings, start_and_landings(level)) {
    add_walks(*this, level, add_goals(*this, level));
    add_jumps(*this);
    links_from = sort_links<AreaId>(links, areas.size(), [](const Link& link) { return link.from; });
    links_to = sort_links<AreaId>(links, areas.size(),
                                  [](const Link& link) { return link.reaches_goal() ? AreaId::None : link.to; });
    links_to_goal = sort_links<GoalId>(links, goals.size(),
                                       [](const Link& link) { return link.reaches_goal() ? link.goal : GoalId::None; });
}

}  // namespace gehenna::solve
