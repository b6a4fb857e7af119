#pragma once

#include "core/lists.hpp"
#include "solve/areas.hpp"

namespace gehenna::solve {

enum class GoalId : std::int32_t { None = -1 };
enum class LinkId : std::int32_t { None = -1 };

/// Something to go and do.
struct Goal {
    enum class Kind : std::uint8_t { Line, Key, Supply, Boss, ExitSector };

    Kind kind{};
    Spot place;
    LineId line = LineId::None;
    defs::SpecialCall call;
    AreaId landing = AreaId::None;  ///< If it is a teleporter.
    ActorId actor = ActorId::None;
    Key key{};
    int actor_number = 0;  ///< Tells the actor from a later one in its slot.
};

/// A way from one area to another, or to a goal. Whether it is open depends on the heights at the time.
struct Link {
    enum class Kind : std::uint8_t { Walk, Jump, Cross, Use, Shoot, Touch, Stand };

    Kind kind{};
    AreaId from = AreaId::None, to = AreaId::None;
    /// What it reaches. For a walk, a teleporter that is in the way for as long as it works.
    GoalId goal = GoalId::None;
    FootingId via = FootingId::Open;  ///< What a jump, a shot or a use passes through, or an item lies on.
    float length = 0;

    bool reaches_goal() const { return kind != Kind::Walk && kind != Kind::Jump; }
    Link reversed() const { return {kind, to, from, goal, via, length}; }
};

/// How a link is taken: go to `gate`, and then run, shoot or use toward `aim`.
struct LinkPlaces {
    Spot gate, aim;
};

/// Every way that a player might get about a level. It is made once, and all threads share it.
struct Graph {
    /// `level` is at its start.
    explicit Graph(const sim::Level& level);

    LinkId add(const Link& link, const LinkPlaces& where) {
        places.add(where);
        return links.add(link);
    }
    const Footing& footing_of(AreaId area) const { return footings[areas[area].footing]; }

    float player_height;
    Footings footings;
    Areas areas;
    Table<GoalId, Goal> goals;
    Table<LinkId, Link> links;
    Table<LinkId, LinkPlaces> places;
    Lists<AreaId, LinkId> links_from, links_to;  ///< The second has only walks and jumps.
    Lists<GoalId, LinkId> links_to_goal;
};

// The steps of making one.
/// Returns each line's goal, or None.
Table<LineId, GoalId> add_goals(Graph& graph, const sim::Level& level);
void add_jumps(Graph& graph);

}  // namespace gehenna::solve
