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

Tolls::Tolls(const Graph& graph) : graph_(graph) {
    learned_.resize(graph.links.size());
}

float Tolls::of(const sim::Level& level, LinkId id) const {
    constexpr float barrel_toll = 150;
    const Link& link = graph_.links[id];
    float toll = learned_[id];
    if (link.reaches_goal()) return toll;
    if (link.goal != GoalId::None && is_available(level, graph_.goals[link.goal])) return impassable;
    const Area& area = graph_.areas[link.to];
    if (has_barrel(level, area)) toll += barrel_toll;
    if (area.sector == SectorId::None) return toll;
    const defs::SectorSpecial& special = level.sector_play[area.sector].special;
    const bool suited = the_player(level).powers[Power::RadiationSuit] != 0;
    if (special.is_exit()) return toll;
    if (special.death != defs::InstantDeath::None)
        return suited && special.death == defs::InstantDeath::Unprotected ? toll : impassable;
    return suited ? toll : toll + link.length * std::max(0.0F, static_cast<float>(special.damage.amount)) / 4;
}

void Tolls::raise(LinkId link, float amount) {
    // It spreads further each time, as a ledge has many jumps.
    const double nearby = std::min(40 + learned_[link] / 30.0, 160.0);
    const Link& failed = graph_.links[link];
    const LinkPlaces& where = graph_.places[link];
    for (const LinkId id : graph_.links.ids()) {
        if (graph_.links[id].kind != failed.kind || graph_.links[id].goal != failed.goal) continue;
        const LinkPlaces& other = graph_.places[id];
        // A walk's neighbours are passed one after another, and their tolls add up.
        const float share = failed.kind == Link::Kind::Walk ? 0.25F : 1;
        if (length(other.gate - where.gate) < nearby && length(other.aim - where.aim) < nearby)
            learned_[id] += amount * share;
    }
}

void Tolls::raise(GoalId goal, float amount) {
    constexpr double nearby = 160;
    const Goal& failed = graph_.goals[goal];
    for (const GoalId id : graph_.goals.ids()) {
        const Goal& other = graph_.goals[id];
        if (other.call != failed.call || other.kind != failed.kind || length(other.place - failed.place) > nearby)
            continue;
        for (const LinkId link : graph_.links_to_goal[id]) learned_[link] += amount;
    }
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
