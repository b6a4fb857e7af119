#pragma once

#include "solve/dice.hpp"
#include "solve/survey.hpp"

namespace gehenna::solve {

/// What a run means to do, and has done.
struct Agenda {
    /// Each is needed for the one before. Keeping to them stops the player from dithering between two.
    std::vector<GoalId> intents;
    std::vector<GoalId> done;
    bool knows_exit = false;  ///< Whether the last look for an exit found a way.
};

/// A goal that needs nothing done first.
struct Target {
    GoalId goal = GoalId::None;
    AreaId stand = AreaId::None;    ///< From where to fight a boss.
    std::vector<SectorId> sectors;  ///< That it moves.
};

/// The search changes these after a setback, so as not to meet it again.
struct Mood {
    double greed = 1;       ///< Scales how far to go for health, weapons and ammunition.
    bool shuffles = false;  ///< Does what is needed in any order, and not the nearest first.
};

/// Chooses what to do next: the first step of the way to an exit, or where no way is known, something untried.
class Planner {
public:
    Planner(const Graph& graph, const Tolls& tolls, Dice& dice) : graph_(graph), survey_(graph, tolls), dice_(dice) {}

    std::optional<Target> plan(const sim::Level& level, Agenda& agenda, const Mood& mood);

    bool sees_exit(const sim::Level& level);

    /// The link that a goal was last needed for, if any.
    LinkId link_opened_by(GoalId goal) const { return survey_.link_opened_by(goal); }
    /// As of the last plan.
    const Heights& heights() const { return survey_.present_heights(); }
    Sandbox& sandbox() { return survey_.sandbox(); }

private:
    bool reach(GoalId goal);
    bool is_still_wanted(const sim::Level& level, GoalId goal);
    bool is_under_way(const sim::Level& level, GoalId goal) const;
    GoalId find_exit();
    GoalId find_untried(const sim::Level& level, const Agenda& agenda);
    bool changes_anything(const sim::Level& level, GoalId goal);
    /// Those that stay done, among all that `goal` needs and all that they need. The nearest is first.
    std::vector<GoalId> lasting_needs(GoalId goal);
    GoalId find_supply(const sim::Level& level, GoalId next, double greed);
    void add_first_needs(std::vector<GoalId>& intents);

    const Graph& graph_;
    Survey survey_;
    Dice& dice_;
};

}  // namespace gehenna::solve
