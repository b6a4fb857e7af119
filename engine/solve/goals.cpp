#include <numbers>

#include "sim/physics/sides.hpp"
#include "sim/physics/trace.hpp"
#include "sim/players/pickups.hpp"
#include "sim/specials/activate.hpp"
#include "solve/clearance.hpp"
#include "solve/graph.hpp"
#include "solve/sandbox.hpp"

namespace gehenna::solve {
namespace {

using defs::Trigger;

constexpr double use_reach = 62;
constexpr double gun_reach = 1536;

/// Finds a level's goals, and the places from which each can be reached.
class GoalFinder {
public:
    GoalFinder(Graph& graph, const sim::Level& level) : graph_(graph), level_(level) { sandbox_.reset(level); }

    GoalId add_line(LineId id) {
        const defs::Triggers triggers = sim::special_of(level_, id).triggers;
        if (!triggers.has(defs::player_triggers)) return GoalId::None;
        Goal goal{Goal::Kind::Line, spot_of(centre_of(level_.line(id).box)), id, sim::call_of(level_, id)};
        if (const std::optional<Vec2> landing = sandbox_.set_off(id).landing)
            goal.landing = graph_.areas.near(spot_of(*landing), 2, [](AreaId) { return true; });
        const GoalId added = graph_.goals.add(goal);
        if (triggers.has({Trigger::PlayerUse, Trigger::PlayerPush})) add_uses(added);
        if (triggers.has(Trigger::PlayerImpact)) add_shots(added);
        return added;
    }

    void add_actor(const sim::Actor& actor) {
        Goal goal{.place = spot_of(actor.position), .actor = actor.id, .actor_number = actor.number};
        const defs::Pickup* pickup = sim::pickup_of(level_, level_.thing(actor), level_.state_of(actor).sprite);
        if (actor.is(sim::Flag::Item) && pickup != nullptr) {
            goal.kind = pickup->key ? Goal::Kind::Key : Goal::Kind::Supply;
            goal.key = pickup->key.value_or(Key{});
            add_touches(graph_.goals.add(goal), actor);
        } else if (actor.is(sim::Flag::Shootable) && may_be_boss(level_, actor.type)) {
            goal.kind = Goal::Kind::Boss;
            const Outcome outcome = sandbox_.kill(actor.id);
            if (outcome.exits || !outcome.moves.empty()) graph_.goals.add(goal);
        }
    }

    void add_exit_sectors() {
        GoalId goal = GoalId::None;
        for (const AreaId id : graph_.areas.ids()) {
            const Area& area = graph_.areas[id];
            if (area.sector == SectorId::None || !level_.sector_play[area.sector].special.is_exit()) continue;
            if (goal == GoalId::None) goal = graph_.goals.add({Goal::Kind::ExitSector, area.centre});
            graph_.add({Link::Kind::Stand, id, id, goal}, {area.centre, area.centre});
        }
    }

private:
    /// Each area that has a sample within `reach` of `spot`, on both axes, with the nearest such sample.
    std::map<AreaId, Spot> areas_near(Spot spot, double reach) const {
        std::map<AreaId, Spot> nearest;
        graph_.areas.all_samples_near(spot, static_cast<int>(reach / Areas::pitch) + 1, [&](AreaId area, Spot sample) {
            if (std::max(std::abs(sample.x - spot.x), std::abs(sample.y - spot.y)) >= reach) return;
            Spot& known = nearest.try_emplace(area, sample).first->second;
            if (length(sample - spot) < length(known - spot)) known = sample;
        });
        return nearest;
    }

    void add_touches(GoalId goal, const sim::Actor& item) {
        // A move that a wall then stops still picks up what it would have touched.
        const double lunge = graph_.goals[goal].kind == Goal::Kind::Key ? 8 : 0;
        const Spot place = graph_.goals[goal].place;
        const double reach = (item.radius + body_of(level_).radius).to_double();
        Footing under;
        graph_.footings.add_sector(under, item.sector);
        const FootingId via = graph_.footings.intern(under);
        for (const auto& [area, sample] : areas_near(place, reach + lunge)) {
            graph_.add({Link::Kind::Touch, area, area, goal, via, static_cast<float>(2 * length(sample - place))},
                       {sample, place});
        }
    }

    /// Points along a line, clear of its ends.
    std::vector<Spot> points_on(LineId id, double spacing) const {
        const Ray& ray = level_.line(id).ray;
        const int count = static_cast<int>(length(spot_of(ray.delta)) / spacing) + 1;
        std::vector<Spot> points(count);
        for (int i = 0; i < count; ++i) points[i] = toward(spot_of(ray.from), spot_of(ray.to()), (i + 0.5) / count);
        return points;
    }

    /// Calls `passes` with each line between `from` and `target`, until it returns false. Returns whether it never did.
    bool all_lines_before(LineId target, Spot from, Spot aim, auto passes) {
        sim::Level& level = sandbox_.level();
        if (sim::behind_line(level, vec2_of(from), level.line(target).ray)) return false;
        sim::find_intercepts(level, vec2_of(from), vec2_of(toward(from, aim, 1 + 2 / length(aim - from))),
                             sim::Seek::Lines);
        for (const sim::Intercept& met : level.work.intercepts) {
            if (met.line == target) return true;
            if (level.line(met.line).back == SectorId::None || !passes(met.line)) return false;
        }
        return false;
    }

    Footing footing_at(LineId id) const {
        Footing footing;
        graph_.footings.add_sector(footing, level_.line(id).front);
        graph_.footings.add_sector(footing, level_.line(id).back);
        return footing;
    }

    /// A one-time line stops doing so once it is spent.
    bool always_takes_use(LineId id) const {
        const defs::LineSpecial special = sim::special_of(level_, id);
        const bool one_time = special.triggers.has(defs::player_triggers) && !special.is(defs::LineOption::Repeats);
        return level_.lines[id].special != 0 && !one_time && !level_.line(id).flags.has(map::LineFlag::PassesUse);
    }

    void add_uses(GoalId goal) {
        const LineId target = graph_.goals[goal].line;
        std::map<AreaId, std::pair<LinkPlaces, Footing>> stances;
        for (const Spot aim : points_on(target, 24)) {
            for (const auto& [area, sample] : areas_near(aim, use_reach)) {
                const Spot centre = graph_.areas[area].centre;
                const Spot gate = length(aim - centre) < use_reach - 2 * Areas::pitch ? centre : sample;
                const double distance = length(aim - gate);
                const auto known = stances.find(area);
                if (distance > use_reach || distance < 1) continue;
                if (known != stances.end() && length(known->second.first.aim - known->second.first.gate) <= distance)
                    continue;
                // Only what moves is kept: a use needs some gap at each line, and not one height that passes them all.
                Footing via;
                const auto passes = [&](LineId id) {
                    const Footing gap = footing_at(id);
                    if (!gap.movers.empty()) via.add(gap);
                    return !always_takes_use(id) && gap.ceiling > gap.floor;
                };
                if (all_lines_before(target, gate, aim, passes)) stances[area] = {{gate, aim}, via};
            }
        }
        for (const auto& [area, stance] : stances) add_stance(Link::Kind::Use, goal, area, stance.first, stance.second);
    }

    void add_shots(GoalId goal) {
        constexpr int directions = 15;
        const LineId target = graph_.goals[goal].line;
        const Spot along = spot_of(level_.line(target).ray.delta);
        const Spot aim = graph_.goals[goal].place;
        if (length(along) == 0) return;
        for (int i = 1; i <= directions; ++i) {
            const Spot outward = turned(along * (1 / length(along)), -std::numbers::pi * i / (directions + 1));
            for (int distance = 24; distance < gun_reach; distance += 24) {
                const AreaId area = graph_.areas.at(aim + outward * distance);
                if (area == AreaId::None) continue;
                Footing via;
                const auto passes = [&](LineId id) {
                    via.add(footing_at(id));
                    return via.ceiling > via.floor;
                };
                const Spot gate = graph_.areas[area].centre;
                if (all_lines_before(target, gate, aim, passes))
                    add_stance(Link::Kind::Shoot, goal, area, {gate, aim}, via);
            }
        }
    }

    /// The further off, the likelier a miss, so the distance counts as if it had to be walked and then some.
    void add_stance(Link::Kind kind, GoalId goal, AreaId area, const LinkPlaces& places, const Footing& via) {
        const auto distance = static_cast<float>(length(places.aim - places.gate));
        graph_.add({kind, area, area, goal, graph_.footings.intern(via), distance * 1.5F}, places);
    }

    Graph& graph_;
    const sim::Level& level_;
    Sandbox sandbox_;
};

}  // namespace

Table<LineId, GoalId> add_goals(Graph& graph, const sim::Level& level) {
    GoalFinder finder(graph, level);
    Table<LineId, GoalId> line_goals;
    for (const LineId line : level.lines.ids()) line_goals.add(finder.add_line(line));
    sim::for_each_actor(level, [&](const sim::Actor& actor) { finder.add_actor(actor); });
    finder.add_exit_sectors();
    return line_goals;
}

}  // namespace gehenna::solve
