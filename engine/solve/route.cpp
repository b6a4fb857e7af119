#include "solve/route.hpp"

namespace gehenna::solve {

void Route::plot(const sim::Level& level, const Heights& heights, Target target) {
    constexpr float margin = 800;
    target_ = std::move(target);
    steps_.items.assign(graph_.areas.size(), {});
    frontier_.clear();
    const auto offer = [&](AreaId area, Step step) {
        if (step.distance >= steps_[area].distance) return;
        steps_[area] = step;
        frontier_.push(step.distance, area);
    };
    const auto offer_link = [&](LinkId id, float beyond) {
        const Link& link = graph_.links[id];
        offer(link.from, {beyond + heights.cost(link) + tolls_.of(level, id), id});
    };
    if (target_.stand != AreaId::None) offer(target_.stand, {0});
    for (const LinkId link : graph_.links_to_goal[target_.goal]) offer_link(link, 0);

    const AreaId here = locate(graph_, level);
    while (!frontier_.empty()) {
        const auto [cost, area] = frontier_.pop();
        if (cost > distance(here) + margin) break;
        if (cost != steps_[area].distance) continue;
        for (const LinkId link : graph_.links_to[area]) offer_link(link, cost);
    }
}

std::vector<LinkId> Route::one_way_links(const sim::Level& level, float reach) const {
    std::vector<LinkId> links;
    const AreaId here = locate(graph_, level);
    if (distance(here) == impassable) return links;
    for (LinkId id = next(here); id != LinkId::None; id = next(graph_.links[id].to)) {
        const Link back = graph_.links[id].reversed();
        if (back.reaches_goal() || distance(back.to) < distance(here) - reach) break;
        bool one_way = back.kind == Link::Kind::Jump || !is_open_now(graph_, level, back);
        all_crossings(graph_.areas[back.from], graph_.areas[back.to],
                      [&](LineSide side) { one_way |= level.lines[side.line].special != 0; });
        if (one_way) links.push_back(id);
    }
    return links;
}

}  // namespace gehenna::solve
