#include "solve/survey.hpp"

#include "sim/physics/sight.hpp"

namespace gehenna::solve {
namespace {

/// For a link that has to be opened, or waited for.
constexpr float opening_cost = 120;
constexpr float teleport_cost = 250;

}  // namespace

void Survey::start(const sim::Level& level, AreaId here) {
    level_ = &level;
    sandbox_.reset(level);
    present_.reset(level);
    hoped_ = present_;
    arrivals_.assign(graph_.areas.size() + graph_.goals.size(), {});
    outcomes_.resize(graph_.goals.size());
    opened_links_.resize(graph_.goals.size(), LinkId::None);
    shut_links_.resize(level.sectors.size());
    moved_by_.resize(level.sectors.size());
    for (const SectorId sector : level.sectors.ids()) {
        shut_links_[sector].clear();
        moved_by_[sector].clear();
    }
    turns_ = 0;
    reached_.clear();
    locked_.clear();
    bosses_.clear();
    for (const GoalId id : graph_.goals.ids()) {
        if (graph_.goals[id].kind == Goal::Kind::Boss && is_available(level, graph_.goals[id])) bosses_.push_back(id);
    }
    frontier_.clear();
    offer(index_of(here), {.cost = 0});
}

GoalId Survey::next_goal(float limit) {
    while (!frontier_.empty()) {
        const auto [cost, node] = frontier_.pop();
        if (cost > limit) {
            frontier_.push(cost, node);
            break;
        }
        if (arrivals_[node].turn != 0 || cost != arrivals_[node].cost) continue;
        if (node < graph_.areas.size()) {
            arrivals_[node].turn = ++turns_;
            leave(AreaId{node});
        } else if (const GoalId goal{node - graph_.areas.size()}; perform(goal)) {
            return goal;
        }
    }
    return GoalId::None;
}

void Survey::offer(int node, const Arrival& arrival) {
    if (arrivals_[node].turn != 0 || arrival.cost >= arrivals_[node].cost) return;
    arrivals_[node] = arrival;
    frontier_.push(arrival.cost, node);
}

void Survey::try_link(LinkId id, float earliest) {
    const Link& link = graph_.links[id];
    const int node = link.reaches_goal() ? node_of(link.goal) : index_of(link.to);
    if (arrivals_[node].turn != 0) return;
    float cost = present_.cost(link);
    if (cost == impassable) cost = hoped_.cost(link) + opening_cost;
    if (cost != impassable) return offer(node, {earliest + cost + tolls_.of(*level_, id), id, link.from});
    all_movers_of(graph_, link, [&](SectorId sector) { shut_links_[sector].push_back(id); });
}

void Survey::leave(AreaId area) {
    for (const LinkId id : graph_.links_from[area]) try_link(id, arrival(area).cost);
    if (!bosses_.empty()) look_for_bosses(area);
}

/// Bosses walk about, so the places to fight them from cannot be links.
void Survey::look_for_bosses(AreaId area) {
    constexpr double fighting_range = 700, at_hand = 48;
    constexpr int areas_per_look = 3;
    const Spot centre = graph_.areas[area].centre;
    for (const GoalId goal : bosses_) {
        if (arrival(goal).cost != impassable) continue;
        const sim::Actor& boss = level_->actors[graph_.goals[goal].actor];
        const double distance = boss.health <= 0 ? 0 : length(spot_of(boss.position) - centre);
        if (distance > fighting_range || (distance > at_hand && index_of(area) % areas_per_look != 0)) continue;
        sim::Actor eyes = sandbox_.body();
        eyes.position = vec2_of(centre);
        eyes.subsector = level_->index().locator.subsector_at(eyes.position);
        eyes.sector = level_->map().bsp.subsectors[eyes.subsector].sector;
        eyes.z = Fixed::nearest(present_clearance(sandbox_.level(), graph_.footing_of(area)).lowest_floor);
        // The game's own aim reaches only so far up and down.
        const bool in_aim = std::abs((boss.z - eyes.z).to_double()) < distance / 2 + graph_.player_height;
        if (distance <= at_hand || (in_aim && sim::can_see(sandbox_.level(), eyes, boss)))
            offer(node_of(goal), {arrival(area).cost + 1, LinkId::None, area});
    }
}

bool Survey::perform(GoalId id) {
    const Goal& goal = graph_.goals[id];
    if (!is_available(*level_, goal)) return false;
    if (goal.kind == Goal::Kind::Line && !sandbox_.unlocks(goal.line)) {
        locked_.push_back(id);
        return false;
    }
    Arrival& here = arrivals_[node_of(id)];
    here.turn = ++turns_;
    reached_.push_back(id);

    Outcome& outcome = outcomes_[id] = {.exits = goal.kind == Goal::Kind::ExitSector};
    if (goal.landing != AreaId::None) {
        offer(index_of(goal.landing), {here.cost + teleport_cost, here.by, here.from});
    } else if (goal.kind == Goal::Kind::Line) {
        outcome = sandbox_.set_off(goal.line);
    } else if (goal.kind == Goal::Kind::Boss) {
        outcome = sandbox_.kill(goal.actor);
    } else if (goal.kind == Goal::Kind::Key) {
        sandbox_.player().keys[goal.key] = true;
        for (const GoalId lock : std::exchange(locked_, {})) {
            float& cost = arrivals_[node_of(lock)].cost;
            cost = std::max(cost, here.cost + static_cast<float>(length(graph_.goals[lock].place - goal.place)));
            frontier_.push(cost, node_of(lock));
        }
    }

    for (const PlaneMove& move : outcome.moves) moved_by_[move.sector].push_back(id);
    std::vector<LinkId> retried;
    for (const PlaneMove& move : outcome.moves) {
        if (!hoped_.allow(move)) continue;
        retried.insert(retried.end(), shut_links_[move.sector].begin(), shut_links_[move.sector].end());
        shut_links_[move.sector].clear();
    }
    std::sort(retried.begin(), retried.end());
    retried.erase(std::unique(retried.begin(), retried.end()), retried.end());
    for (const LinkId link : retried) {
        const auto way_back = static_cast<float>(length(graph_.places[link].gate - goal.place));
        try_link(link, std::max(arrival(graph_.links[link].from).cost, here.cost + way_back));
    }
    return true;
}

std::vector<GoalId> Survey::needs_of(GoalId goal) {
    std::vector<GoalId> needs;
    const Arrival* step = &arrival(goal);
    if (step->by != LinkId::None) add_openers(step->by, step->turn, needs);
    for (step = &arrival(step->from); step->by != LinkId::None; step = &arrival(step->from)) {
        const Link& link = graph_.links[step->by];
        if (link.reaches_goal()) {
            // The rest of the path is the teleporter's own.
            needs.push_back(link.goal);
            break;
        }
        add_openers(step->by, step->turn, needs);
    }
    if (graph_.goals[goal].kind == Goal::Kind::Line) add_keys(graph_.goals[goal].line, arrival(goal).turn, needs);
    std::reverse(needs.begin(), needs.end());
    return needs;
}

/// Of the goals reached before `turn`, the handiest few that together open a link.
void Survey::add_openers(LinkId id, int turn, std::vector<GoalId>& needs) {
    const Link& link = graph_.links[id];
    if (present_.cost(link) != impassable) return;
    std::vector<GoalId> openers;
    all_movers_of(graph_, link, [&](SectorId sector) {
        for (const GoalId goal : moved_by_[sector]) {
            if (arrival(goal).turn < turn && std::count(openers.begin(), openers.end(), goal) == 0)
                openers.push_back(goal);
        }
    });
    const auto trouble = [&](GoalId goal) {
        return arrival(goal).cost / 2 + length(graph_.goals[goal].place - graph_.places[id].gate);
    };
    std::sort(openers.begin(), openers.end(), [&](GoalId a, GoalId b) { return trouble(a) > trouble(b); });

    const auto opens_without = [&](GoalId left_out) {
        const auto of_sector = [&](SectorId sector) {
            Clearance clearance = present_[sector];
            for (const GoalId goal : moved_by_[sector]) {
                if (goal == left_out || std::count(openers.begin(), openers.end(), goal) == 0) continue;
                for (const PlaneMove& move : outcomes_[goal].moves) {
                    if (move.sector == sector) widen(clearance, move);
                }
            }
            return clearance;
        };
        const auto of_footing = [&](FootingId footing) { return clearance_of(graph_.footings[footing], of_sector); };
        return cost_between_heights(graph_, link, of_footing) != impassable;
    };
    for (const GoalId goal : std::vector(openers)) {
        if (opens_without(goal)) std::erase(openers, goal);
    }
    for (const GoalId goal : openers) opened_links_[goal] = id;
    needs.insert(needs.end(), openers.begin(), openers.end());
}

/// The nearest keys that will do.
void Survey::add_keys(LineId line, int turn, std::vector<GoalId>& needs) {
    EnumArray<Key, bool>& keys = sandbox_.player().keys;
    const EnumArray<Key, bool> hoped = std::exchange(keys, the_player(*level_).keys);
    std::vector<GoalId> found;
    for (const GoalId goal : reached_) {
        if (graph_.goals[goal].kind != Goal::Kind::Key || arrival(goal).turn > turn) continue;
        if (!std::exchange(keys[graph_.goals[goal].key], true)) found.insert(found.begin(), goal);
    }
    for (const GoalId goal : found) {
        keys[graph_.goals[goal].key] = false;
        if (sandbox_.unlocks(line)) continue;
        keys[graph_.goals[goal].key] = true;
        needs.push_back(goal);
    }
    keys = hoped;
}

}  // namespace gehenna::solve
