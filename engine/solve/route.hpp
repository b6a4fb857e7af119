#pragma once

#include "solve/frontier.hpp"
#include "solve/planner.hpp"

namespace gehenna::solve {

/// The way to one target from everywhere that is not much further from it than the player, who may be knocked aside.
class Route {
public:
    Route(const Graph& graph, const Tolls& tolls) : graph_(graph), tolls_(tolls) {}

    void plot(const sim::Level& level, const Heights& heights, Target target);

    const Target& target() const { return target_; }
    /// Impassable for an area that it does not cover, or for None.
    float distance(AreaId area) const { return area == AreaId::None ? impassable : steps_[area].distance; }
    /// None where a boss is to be fought.
    LinkId next(AreaId area) const { return steps_[area].next; }
    /// The links within `reach` of the player after which there may be no way back: drops, jumps and walk-over lines.
    std::vector<LinkId> one_way_links(const sim::Level& level, float reach) const;

private:
    struct Step {
        float distance = impassable;
        LinkId next = LinkId::None;
    };

    const Graph& graph_;
    const Tolls& tolls_;
    Target target_;
    Table<AreaId, Step> steps_;
    Frontier<AreaId> frontier_;
};

}  // namespace gehenna::solve
