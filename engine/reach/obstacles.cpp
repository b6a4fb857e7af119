#include "reach/obstacles.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <queue>

namespace gehenna::reach {
namespace {

using Kind = Obstacle::Kind;

// How unlikely a mapper is to have meant the way to lead through each.
constexpr int through_mover = 2, through_shut_sector = 5, over_step = 6, past_thing = 8, through_fence = 12;
constexpr int step_units_per_cost = 16;

double distance_to(const map::Line& line, Spot point) {
    const Spot from = spot_of(line.ray.from), delta = spot_of(line.ray.to()) - from;
    const double share = line.ray.delta ? std::clamp(dot(point - from, delta) / dot(delta, delta), 0.0, 1.0) : 0;
    return length(from + delta * share - point);
}

}  // namespace

bool Obstacle::is_same_as(const Obstacle& other) const {
    return kind == other.kind && sector == other.sector && thing == other.thing && special == other.special &&
           (sector != SectorId::None || line == other.line);
}

Obstacles::Obstacles(const Exploration& explored) : explored_(explored), survey_(explored.survey()) {
    std::multimap<AreaId, SpecialId> teleporters;
    for (const SpecialId id : survey_.specials.ids()) {
        const Special& special = survey_.specials[id];
        if (!special.does.as<defs::action::Teleport>() || !special.triggers().has(defs::player_triggers)) continue;
        for (const AreaId area : survey_.approaches[id]) teleporters.emplace(area, id);
    }

    using Entry = std::pair<int, AreaId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> pending;
    const auto offer = [&](AreaId area, const Way& way) {
        if (way.cost >= ways_[area].cost) return;
        ways_[area] = way;
        pending.emplace(way.cost, area);
    };
    ways_.resize(survey_.plan.size());
    for (const AreaId area : explored.player().areas()) offer(area, {0});
    while (!pending.empty()) {
        const auto [cost, here] = pending.top();
        pending.pop();
        const Way way = ways_[here];
        if (cost > way.cost) continue;
        for (const Link& link : survey_.plan.links(here)) {
            if (ways_[link.to].cost <= cost) continue;
            offer(link.to, {cost + std::max(cost_of(link), cost == 0 ? 1 : 0), cost == 0 ? &link : way.first_barred,
                            way.first_teleporter});
        }
        for (auto [entry, end] = teleporters.equal_range(here); entry != end; ++entry) {
            for (const AreaId area : survey_.destinations(survey_.specials[entry->second], explored.skills()))
                offer(area, cost == 0 ? Way{through_mover, nullptr, entry->second} : way);
        }
    }
}

Obstacle Obstacles::obstacle_on(const Link& link) const {
    const Walk& player = explored_.player();
    const Area& area = survey_.plan[link.to];
    if (player.is_shut(link.to)) {
        return area.fence != LineId::None ? Obstacle{.kind = Kind::Fence, .line = area.fence}
                                          : Obstacle{.kind = Kind::Thing, .thing = area.obstacle};
    }
    const Room here = player.room(link.from), there = player.room(link.to);
    const int z = player.has(link.from) ? player.z(link.from) : here.floor.high;
    const int opening = there.ceiling - std::max(there.floor.low, here.floor.low);
    const bool is_low = opening < player.body_height();
    if (!is_low && there.floor.low - z <= highest_step) return {};

    // Of a floor and a ceiling that meet, the one that has just been touched is to blame.
    const std::span<const SectorId> before = survey_.plan.sectors(link.from);
    SectorId blamed = SectorId::None;
    for (const SectorId id : survey_.plan.sectors(link.to)) {
        const SectorHeights& sector = explored_.heights()[id];
        const bool bars = sector.floor.low == there.floor.low || (is_low && sector.ceiling.high == there.ceiling);
        if (bars && (blamed == SectorId::None || std::count(before.begin(), before.end(), id) == 0)) blamed = id;
    }
    return {.kind = is_low ? Kind::Low : Kind::Step,
            .sector = blamed,
            .size = is_low ? std::max(opening, 0) : there.floor.low - z};
}

int Obstacles::cost_of(const Link& link) const {
    const Obstacle obstacle = obstacle_on(link);
    const Walk& player = explored_.player();
    if (obstacle.kind == Kind::None) return player.has(link.from) ? through_fence : 0;
    if (obstacle.sector == SectorId::None)
        return player.is_shut(link.from) ? 0 : obstacle.kind == Kind::Fence ? through_fence : past_thing;
    const std::span<const SectorId> before = survey_.plan.sectors(link.from);
    if (std::count(before.begin(), before.end(), obstacle.sector) > 0) return 0;
    if (!survey_.specials.moves(obstacle.sector).empty()) return through_mover;
    const Room there = player.room(link.to);
    const int rise = std::max(there.floor.low - player.room(link.from).floor.high, 0);
    return (obstacle.kind == Kind::Low ? through_shut_sector : over_step) + rise / step_units_per_cost;
}

LineId Obstacles::line_between(const Link& link, SectorId sector) const {
    const map::Map& map = survey_.analysis.map;
    const std::vector<LineId>& lines = map.sectors[sector].lines;
    const auto remoteness = [&](LineId id) {
        return std::pair(map.lines[id].back == SectorId::None,
                         distance_to(map.lines[id], spot_of(link.bounds.centre())));
    };
    const auto nearest =
        std::min_element(lines.begin(), lines.end(), [&](LineId a, LineId b) { return remoteness(a) < remoteness(b); });
    return nearest == lines.end() ? LineId::None : *nearest;
}

Obstacle Obstacles::on_way_to(std::span<const AreaId> areas, SectorId sector) const {
    Way best;
    for (const AreaId area : areas) best = ways_[area].cost < best.cost ? ways_[area] : best;
    if (best.cost == 0) return {};
    if (best.first_teleporter != SpecialId::None) return {.kind = Kind::Special, .special = best.first_teleporter};
    if (!best.first_barred) return narrow_way_to(sector);

    const Link& link = *best.first_barred;
    Obstacle obstacle = obstacle_on(link);
    obstacle.from = link.from;
    if (obstacle.sector != SectorId::None) obstacle.line = line_between(link, obstacle.sector);
    if (obstacle.kind != Kind::None) return obstacle;
    obstacle.kind = Kind::NoWay;
    survey_.plan.for_each_crossed(link, [&](LineSide side) {
        const SpecialId id = survey_.specials.on(side.line);
        if (id != SpecialId::None && survey_.specials[id].does.as<defs::action::Teleport>())
            obstacle = {.kind = Kind::Teleporter, .line = side.line, .special = id};
    });
    return obstacle;
}

/// Goes back from the sector, over any two-sided lines, to the nearest that has some way to it.
Obstacle Obstacles::narrow_way_to(SectorId sector) const {
    const map::Map& map = survey_.analysis.map;
    const auto has_way = [&](SectorId id) {
        const std::span<const AreaId> areas = survey_.plan.areas_touching(id);
        return std::any_of(areas.begin(), areas.end(), [&](AreaId area) { return ways_[area].cost < Way().cost; });
    };
    if (has_way(sector)) return {.kind = Kind::Narrow, .sector = sector};
    SectorMarks seen;
    seen.resize(map.sectors.size());
    for (std::deque pending{sector}; !pending.empty(); pending.pop_front()) {
        for (const LineId id : map.sectors[pending.front()].lines) {
            const SectorId other = other_side(map.lines[id], pending.front());
            if (other == SectorId::None || std::exchange(seen[other], true)) continue;
            if (has_way(other)) return {.kind = Kind::Narrow, .sector = other, .line = id};
            pending.push_back(other);
        }
    }
    return {.kind = Kind::NoWay};
}

}  // namespace gehenna::reach
