#include <numbers>

#include "solve/clearance.hpp"
#include "solve/graph.hpp"

namespace gehenna::solve {
namespace {

constexpr int jump_directions = 16;
constexpr double longest_jump = 512;
constexpr int most_landings = 3;  ///< Along one line of flight.

/// Finds running jumps off the edges of a level's ledges.
class JumpFinder {
public:
    explicit JumpFinder(Graph& graph) : graph_(graph) {
        for (int i = 0; i < graph.footings.size(); ++i) {
            const Footing& footing = graph.footings[FootingId{i}];
            Clearance floors = utmost_clearance(footing);
            floors.highest_floor = floors.lowest_floor;
            for (const SectorId sector : footing.movers) {
                const Footings::Mobility mobility = graph.footings.mobility(sector);
                floors.narrow({mobility.floor_moves ? -far_height : mobility.floor,
                               mobility.floor_moves ? far_height : mobility.floor});
            }
            floors_.add(floors);
        }
    }

    /// Whether `lower` may ever lie below `upper`, by more than `depth`.
    bool may_drop(AreaId upper, AreaId lower, float depth) const {
        return graph_.areas[upper].footing != graph_.areas[lower].footing &&
               floors_of(upper).highest_floor - floors_of(lower).lowest_floor > depth;
    }

    void jump_from(AreaId ledge) {
        shortest_.clear();
        for (int i = 0; i < jump_directions; ++i) fly(ledge, heading_at(2 * std::numbers::pi * i / jump_directions));
        for (const auto& [landing, jump] : shortest_) {
            const auto reach = static_cast<float>(length(jump.places.aim - jump.places.gate));
            graph_.add({Link::Kind::Jump, ledge, landing, GoalId::None, graph_.footings.intern(jump.via), reach},
                       jump.places);
        }
    }

private:
    struct Jump {
        LinkPlaces places;
        Footing via;
    };

    const Clearance& floors_of(AreaId area) const { return floors_[graph_.areas[area].footing]; }

    void fly(AreaId ledge, Spot direction) {
        const Areas& areas = graph_.areas;
        const Spot step = direction * (Areas::pitch / 2.0);
        Spot edge = areas[ledge].centre;
        while (areas.at(edge + step) == ledge) edge = edge + step;
        const AreaId below = areas.at(edge + step);
        if (below == AreaId::None || !may_drop(ledge, below, 0)) return;

        Footing via;
        AreaId last = ledge;
        int landings = 0;
        for (Spot spot = edge + step; length(spot - edge) < longest_jump; spot = spot + step) {
            const AreaId area = areas.at(spot);
            if (area == last) continue;
            if (area == AreaId::None || areas[area].barrel != ActorId::None) return;
            if (last != ledge && may_drop(area, last, step_height) && can_land(ledge, via, area, length(spot - edge))) {
                note(area, {{edge, spot}, via});
                if (++landings == most_landings) return;
            }
            via.add(graph_.footing_of(area));
            const float lowest = floors_of(area).lowest_floor;
            if (lowest >= floors_of(ledge).highest_floor || via.ceiling - lowest < graph_.player_height) return;
            last = area;
        }
    }

    bool can_land(AreaId ledge, const Footing& via, AreaId landing, double distance) const {
        return jump_speed(floors_of(ledge), utmost_clearance(via), floors_of(landing), static_cast<float>(distance),
                          graph_.player_height) <= top_speed;
    }

    void note(AreaId landing, const Jump& jump) {
        const auto [entry, is_new] = shortest_.try_emplace(landing, jump);
        const LinkPlaces& known = entry->second.places;
        if (length(jump.places.aim - jump.places.gate) < length(known.aim - known.gate)) entry->second = jump;
    }

    Graph& graph_;
    Table<FootingId, Clearance> floors_;  ///< As far as lines move them.
    std::map<AreaId, Jump> shortest_;
};

}  // namespace

void add_jumps(Graph& graph) {
    JumpFinder finder(graph);
    std::vector<bool> done(graph.areas.size());
    for (const Border& border : graph.areas.borders()) {
        if (done[index_of(border.from)] || !finder.may_drop(border.from, border.to, 0)) continue;
        done[index_of(border.from)] = true;
        finder.jump_from(border.from);
    }
}

}  // namespace gehenna::solve
