#include "solve/tolls.hpp"

#include "solve/sandbox.hpp"

namespace gehenna::solve {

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

}  // namespace gehenna::solve
