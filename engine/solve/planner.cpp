#include "solve/planner.hpp"

#include <set>

#include "sim/specials/activate.hpp"
#include "solve/worth.hpp"

namespace gehenna::solve {
namespace {

bool is_lasting(const Goal& goal, const Outcome& outcome) {
    return goal.landing == AreaId::None &&
           std::all_of(outcome.moves.begin(), outcome.moves.end(), [](const PlaneMove& move) { return move.lasting; });
}

/// Whether it may do something that a sandbox does not show at once.
bool has_hidden_effects(const defs::LineSpecial& special) {
    using namespace defs::action;
    return special.as<Script>() || special.as<OnThings>() || special.as<OnPolyobject>();
}

}  // namespace

std::optional<Target> Planner::plan(const sim::Level& level, Agenda& agenda, const Mood& mood) {
    const AreaId here = locate(graph_, level);
    if (here == AreaId::None) return std::nullopt;
    survey_.start(level, here);

    std::vector<GoalId>& intents = agenda.intents;
    while (!intents.empty() && !is_still_wanted(level, intents.back())) intents.pop_back();
    if (intents.empty()) {
        GoalId aim = find_exit();
        agenda.knows_exit = aim != GoalId::None;
        if (!agenda.knows_exit) aim = find_untried(level, agenda);
        if (aim == GoalId::None) return std::nullopt;
        intents.push_back(aim);
    }
    // What stays done goes first, so that no door or lift is wasted on the way to one that is still locked.
    for (auto needs = lasting_needs(intents.back()); !needs.empty(); needs = lasting_needs(intents.back()))
        intents.push_back(needs[mood.shuffles ? dice_.index(needs.size()) : 0]);
    add_first_needs(intents);

    const auto is_supply = [&](GoalId goal) { return graph_.goals[goal].kind == Goal::Kind::Supply; };
    if (std::none_of(intents.begin(), intents.end(), is_supply)) {
        if (const GoalId supply = find_supply(level, intents.back(), mood.greed); supply != GoalId::None) {
            intents.push_back(supply);
            add_first_needs(intents);
        }
    }

    Target target{intents.back()};
    if (graph_.goals[target.goal].kind == Goal::Kind::Boss) target.stand = survey_.arrival(target.goal).from;
    for (const PlaneMove& move : survey_.outcome(target.goal).moves) target.sectors.push_back(move.sector);
    return target;
}

bool Planner::sees_exit(const sim::Level& level) {
    const AreaId here = locate(graph_, level);
    if (here != AreaId::None) survey_.start(level, here);
    return here != AreaId::None && find_exit() != GoalId::None;
}

bool Planner::reach(GoalId goal) {
    while (survey_.arrival(goal).turn == 0) {
        if (survey_.next_goal() == GoalId::None) return false;
    }
    return true;
}

bool Planner::is_still_wanted(const sim::Level& level, GoalId id) {
    if (!reach(id) || is_under_way(level, id)) return false;
    const Goal& goal = graph_.goals[id];
    return goal.kind != Goal::Kind::Supply || worth_of_item(sandbox(), level.actors[goal.actor]) > 0;
}

/// As when a monster has opened the door.
bool Planner::is_under_way(const sim::Level& level, GoalId goal) const {
    const std::vector<PlaneMove>& moves = survey_.outcome(goal).moves;
    return !moves.empty() &&
           std::all_of(moves.begin(), moves.end(), [&](const PlaneMove& move) { return is_busy(level, move.sector); });
}

GoalId Planner::find_exit() {
    for (const GoalId goal : survey_.goals_reached()) {
        if (survey_.outcome(goal).exits) return goal;
    }
    GoalId goal = survey_.next_goal();
    while (goal != GoalId::None && !survey_.outcome(goal).exits) goal = survey_.next_goal();
    return goal;
}

bool Planner::changes_anything(const sim::Level& level, GoalId id) {
    const Goal& goal = graph_.goals[id];
    if (goal.kind == Goal::Kind::Supply || is_under_way(level, id)) return false;
    if (goal.kind != Goal::Kind::Line || goal.landing != AreaId::None) return true;
    const std::vector<PlaneMove>& moves = survey_.outcome(id).moves;
    return has_hidden_effects(sim::special_of(level, goal.line)) ||
           std::any_of(moves.begin(), moves.end(), [](const PlaneMove& move) { return move.low != move.high; });
}

/// The survey sees each goal's effect on the level as it now is. It misses a floor that must be raised twice, or one
/// that goes by a neighbour which has yet to move, and all that scripts and voodoo dolls do.
GoalId Planner::find_untried(const sim::Level& level, const Agenda& agenda) {
    constexpr double per_repeat = 8000, for_passing_effect = 12000;
    constexpr int most_repeats = 8;
    GoalId best = GoalId::None;
    double least = impassable;
    for (const GoalId goal : survey_.goals_reached()) {
        if (!changes_anything(level, goal)) continue;
        const bool lasting = is_lasting(graph_.goals[goal], survey_.outcome(goal));
        const auto repeats = static_cast<int>(std::count(agenda.done.begin(), agenda.done.end(), goal));
        if (repeats >= (lasting ? most_repeats : 1)) continue;
        const double trouble = survey_.arrival(goal).cost * dice_.between(1.0, 1.5) + per_repeat * repeats +
                               (lasting ? 0 : for_passing_effect);
        if (trouble >= least) continue;
        best = goal;
        least = trouble;
    }
    return best;
}

std::vector<GoalId> Planner::lasting_needs(GoalId goal) {
    std::set<GoalId> seen;
    std::vector<GoalId> waiting{goal}, lasting;
    while (!waiting.empty()) {
        const GoalId next = waiting.back();
        waiting.pop_back();
        for (const GoalId need : survey_.needs_of(next)) {
            if (!seen.insert(need).second) continue;
            waiting.push_back(need);
            if (is_lasting(graph_.goals[need], survey_.outcome(need))) lasting.push_back(need);
        }
    }
    std::sort(lasting.begin(), lasting.end(),
              [&](GoalId a, GoalId b) { return survey_.arrival(a).turn < survey_.arrival(b).turn; });
    return lasting;
}

void Planner::add_first_needs(std::vector<GoalId>& intents) {
    for (auto needs = survey_.needs_of(intents.back()); !needs.empty(); needs = survey_.needs_of(intents.back()))
        intents.push_back(needs.front());
}

/// The nearest item that is worth leaving the path to `next` for.
GoalId Planner::find_supply(const sim::Level& level, GoalId next, double greed) {
    constexpr double usual_range = 1200, least_worth = 40, one_way_cost = 3000;
    std::set<AreaId> path;
    for (AreaId area = survey_.arrival(next).from; area != AreaId::None; area = survey_.arrival(area).from) {
        path.insert(area);
        const LinkId by = survey_.arrival(area).by;
        bool hurries = false;
        if (by != LinkId::None)
            all_movers_of(graph_, graph_.links[by], [&](SectorId sector) { hurries |= is_busy(level, sector); });
        if (hurries) return GoalId::None;
    }

    const auto range = static_cast<float>(usual_range * greed);
    while (survey_.next_goal(range) != GoalId::None) continue;
    for (const GoalId goal : survey_.goals_reached()) {
        const float cost = survey_.arrival(goal).cost;
        if (graph_.goals[goal].kind != Goal::Kind::Supply || cost > range) continue;
        const double worth = worth_of_item(sandbox(), level.actors[graph_.goals[goal].actor]);
        if (worth < least_worth) continue;
        AreaId fork = survey_.arrival(goal).from;
        bool one_way = false;
        for (; !path.contains(fork); fork = survey_.arrival(fork).from) {
            const Link back = graph_.links[survey_.arrival(fork).by].reversed();
            one_way |= back.kind != Link::Kind::Walk || survey_.hoped_heights().cost(back) == impassable;
        }
        if (worth * greed > 1.5 * (cost - survey_.arrival(fork).cost) + (one_way ? one_way_cost : 0)) return goal;
    }
    return GoalId::None;
}

}  // namespace gehenna::solve
