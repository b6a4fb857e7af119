#pragma once

#include "solve/frontier.hpp"
#include "solve/sandbox.hpp"
#include "solve/tolls.hpp"

namespace gehenna::solve {

/// What the player could come to reach from where they stand, nearest first. It is hopeful: a goal counts as done once
/// it is reached, and whatever that opens stays open.
class Survey {
public:
    struct Arrival {
        float cost = impassable;
        LinkId by = LinkId::None;  ///< For an area, one that reaches a goal is a teleport.
        AreaId from = AreaId::None;
        int turn = 0;  ///< In the order of being reached, from 1; 0 if it never was.
    };

    Survey(const Graph& graph, const Tolls& tolls) : graph_(graph), tolls_(tolls), present_(graph), hoped_(graph) {}

    void start(const sim::Level& level, AreaId here);
    /// Goes on to the next goal, if that costs at most `limit`. Returns None otherwise.
    GoalId next_goal(float limit = impassable);

    const Arrival& arrival(AreaId area) const { return arrivals_[index_of(area)]; }
    const Arrival& arrival(GoalId goal) const { return arrivals_[node_of(goal)]; }
    const std::vector<GoalId>& goals_reached() const { return reached_; }
    const Outcome& outcome(GoalId goal) const { return outcomes_[goal]; }
    /// What must be done before a goal that was reached, in the order that its path comes to them.
    std::vector<GoalId> needs_of(GoalId goal);
    /// The last for which that gave `goal`, in this survey or an earlier one.
    LinkId link_opened_by(GoalId goal) const { return opened_links_[goal]; }

    const Heights& present_heights() const { return present_; }
    const Heights& hoped_heights() const { return hoped_; }
    Sandbox& sandbox() { return sandbox_; }

private:
    int node_of(GoalId goal) const { return graph_.areas.size() + index_of(goal); }
    void offer(int node, const Arrival& arrival);
    void try_link(LinkId id, float earliest);
    void leave(AreaId area);
    void look_for_bosses(AreaId area);
    /// Returns false if it is locked.
    bool perform(GoalId goal);
    void add_openers(LinkId link, int turn, std::vector<GoalId>& needs);
    void add_keys(LineId line, int turn, std::vector<GoalId>& needs);

    const Graph& graph_;
    const Tolls& tolls_;
    const sim::Level* level_ = nullptr;
    Sandbox sandbox_;
    Heights present_, hoped_;
    Frontier<int> frontier_;         ///< Of areas, and then goals.
    std::vector<Arrival> arrivals_;  ///< Likewise.
    int turns_ = 0;
    Table<GoalId, Outcome> outcomes_;
    Table<GoalId, LinkId> opened_links_;
    std::vector<GoalId> reached_, locked_, bosses_;
    Table<SectorId, std::vector<LinkId>> shut_links_;
    Table<SectorId, std::vector<GoalId>> moved_by_;
};

}  // namespace gehenna::solve
