#include "solve/terrain.hpp"

#include "solve/sandbox.hpp"

namespace gehenna::solve {
namespace {

bool ends_before_arrival(const sim::Level& level, const PlaneMove& move) {
    const Box box = level.map().sectors[move.sector].box;
    const Vec2 from = body_of(level).position;
    const Vec2 nearest{std::clamp(from.x, box.left, box.right), std::clamp(from.y, box.bottom, box.top)};
    const double distance = length(spot_of(nearest) - spot_of(from)) - 2 * to_float(body_of(level).radius);
    return !move.endless && distance > top_speed * static_cast<float>(move.tics);
}

}  // namespace

bool widen(Clearance& clearance, const PlaneMove& move) {
    const Clearance before = clearance;
    if (move.surface == defs::Surface::Floor) {
        clearance.lowest_floor = std::min(clearance.lowest_floor, to_float(move.low));
        clearance.highest_floor = std::max(clearance.highest_floor, to_float(move.high));
    } else {
        clearance.ceiling = std::max(clearance.ceiling, to_float(move.high));
    }
    return clearance != before;
}

void Heights::reset(const sim::Level& level) {
    sectors_.resize(level.sectors.size());
    for (const SectorId sector : sectors_.ids()) sectors_[sector] = present_clearance(level, sector);
    for (const PlaneMove& move : moves_under_way(level)) {
        Clearance& clearance = sectors_[move.sector];
        if (!ends_before_arrival(level, move)) {
            widen(clearance, move);
        } else if (move.surface == defs::Surface::Floor) {
            clearance.lowest_floor = clearance.highest_floor = to_float(move.rest);
        } else {
            clearance.ceiling = to_float(move.rest);
        }
    }
    footings_.resize(graph_->footings.size());
    for (const FootingId footing : footings_.ids()) refresh(footing);
}

bool Heights::allow(const PlaneMove& move) {
    if (!widen(sectors_[move.sector], move)) return false;
    for (const FootingId footing : graph_->footings.with(move.sector)) refresh(footing);
    return true;
}

void Heights::refresh(FootingId footing) {
    footings_[footing] = clearance_of(graph_->footings[footing], [this](SectorId sector) { return sectors_[sector]; });
}

AreaId locate(const Graph& graph, const sim::Level& level) {
    // The nearest sample may lie just over a ledge or in a wall, where the player does not.
    const sim::Actor& body = body_of(level);
    const Spot spot = spot_of(body.position);
    const auto is_underfoot = [&](AreaId area) {
        const Clearance clearance = present_clearance(level, graph.footing_of(area));
        return clearance.lowest_floor == to_float(body.floor) && clearance.ceiling == to_float(body.ceiling);
    };
    const auto is_in_reach = [&](AreaId area) {
        const Clearance clearance = present_clearance(level, graph.footing_of(area));
        return clearance.lowest_floor <= to_float(body.z) + step_height && clearance.ceiling >= to_float(body.top());
    };
    AreaId area = graph.areas.at(spot);
    if (area == AreaId::None || !is_underfoot(area)) area = graph.areas.near(spot, 1, is_underfoot);
    return area != AreaId::None ? area : graph.areas.near(spot, 4, is_in_reach);
}

bool is_available(const sim::Level& level, const Goal& goal) {
    if (goal.line != LineId::None) return level.lines[goal.line].special != 0;
    if (goal.actor == ActorId::None) return true;
    const sim::Actor& actor = level.actors[goal.actor];
    if (actor.removed() || actor.number != goal.actor_number) return false;
    // In co-op a key stays where it is, and a boss does its work only as it finishes dying.
    if (goal.kind == Goal::Kind::Key) return !the_player(level).keys[goal.key];
    return goal.kind != Goal::Kind::Boss || actor.health > 0 || actor.tics >= 0;
}

}  // namespace gehenna::solve
