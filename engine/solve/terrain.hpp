#pragma once

#include "solve/clearance.hpp"
#include "solve/graph.hpp"
#include "solve/plane_moves.hpp"

namespace gehenna::solve {

inline constexpr float impassable = INFINITY;

/// What a link costs, in units walked, if `clearance(FootingId)` lets it be taken at all.
float cost_between_heights(const Graph& graph, const Link& link, auto clearance) {
    using enum Link::Kind;
    const Clearance from = clearance(graph.areas[link.from].footing);
    const auto length_if = [&](bool open) { return open ? link.length : impassable; };
    switch (link.kind) {
    case Walk:
    case Cross: return length_if(can_walk(from, clearance(graph.areas[link.to].footing), graph.player_height));
    case Jump: {
        const float speed = jump_speed(from, clearance(link.via), clearance(graph.areas[link.to].footing), link.length,
                                       graph.player_height);
        // The faster it must be, the likelier it is a trick that the map does not need.
        const float strain = speed / running_speed;
        return speed <= top_speed ? link.length + 100 + 700 * strain * strain * strain * strain : impassable;
    }
    case Use: return length_if(clearance(link.via).ceiling > clearance(link.via).lowest_floor);
    case Shoot: return length_if(can_shoot(from, clearance(link.via)));
    case Touch: return length_if(can_touch(from, clearance(link.via), graph.player_height));
    case Stand: break;
    }
    return link.length;
}

/// Calls `visit` with each sector whose moving may open or shut a link, some more than once.
void all_movers_of(const Graph& graph, const Link& link, auto visit) {
    for (const FootingId footing : {graph.areas[link.from].footing, link.via, graph.areas[link.to].footing}) {
        for (const SectorId sector : graph.footings[footing].movers) visit(sector);
    }
}

inline bool is_open_now(const Graph& graph, const sim::Level& level, const Link& link) {
    const auto now = [&](FootingId footing) { return present_clearance(level, graph.footings[footing]); };
    return cost_between_heights(graph, link, now) != impassable;
}

/// The heights that a level's sectors may come to have.
class Heights {
public:
    explicit Heights(const Graph& graph) : graph_(&graph) {}

    /// Those that they have, or will pass through once the player could be there.
    void reset(const sim::Level& level);
    /// Returns whether that adds any.
    bool allow(const PlaneMove& move);

    const Clearance& operator[](SectorId sector) const { return sectors_[sector]; }
    float cost(const Link& link) const {
        return cost_between_heights(*graph_, link, [this](FootingId footing) { return footings_[footing]; });
    }

private:
    void refresh(FootingId footing);

    const Graph* graph_;
    Table<SectorId, Clearance> sectors_;
    Table<FootingId, Clearance> footings_;
};

/// Widens a sector's heights by a move. Returns whether that changed them.
bool widen(Clearance& clearance, const PlaneMove& move);

/// The area that the player is in, or None.
AreaId locate(const Graph& graph, const sim::Level& level);

/// Whether a goal is still there to be done.
bool is_available(const sim::Level& level, const Goal& goal);

/// Whether a barrel still stands in an area.
inline bool has_barrel(const sim::Level& level, const Area& area) {
    const sim::Actor* barrel = level.find(area.barrel);
    return barrel != nullptr && !barrel->removed() && barrel->is(sim::Flag::Shootable) && !barrel->is_player() &&
           level.thing(*barrel).see == StateId::None;
}

}  // namespace gehenna::solve
