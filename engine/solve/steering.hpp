#pragma once

#include "solve/route.hpp"
#include "solve/style.hpp"

namespace gehenna::solve {

/// What the bot would do in one tic.
struct Wish {
    Spot velocity;
    std::optional<Spot> face;  ///< A point to look at. Otherwise it looks where it is going.
    bool use = false, attack = false;
    bool waits = false;              ///< For a door or a lift that is on its way.
    bool undivided = false;          ///< A fight must not turn it aside.
    ActorId barrel = ActorId::None;  ///< One that is in the way.
};

/// Follows a route: cuts corners where the floor allows, waits for doors and lifts, takes run-ups, and works switches.
class Steering {
public:
    Steering(const Graph& graph, const Route& route) : graph_(graph), route_(route) {}

    /// `here` is on the route.
    Wish steer(const sim::Level& level, AreaId here, const Style& style);
    bool is_jumping() const { return jump_.has_value(); }
    /// Whether one could walk straight there, on level ground or steps, and come to no harm.
    bool is_clear(const sim::Level& level, AreaId here, Spot from, Spot to) const {
        return clear_distance(level, here, from, to, {}) >= length(to - from);
    }

private:
    struct Jump {
        enum class Phase : std::uint8_t { Backing, Running, Flying };
        LinkPlaces places;
        Spot start;
        Phase phase = Phase::Backing;
        int tics = 0;
    };

    /// A drop, a hurting floor or a teleporter's edge is in the way unless it is on `path`.
    double clear_distance(const sim::Level& level, AreaId here, Spot from, Spot to, std::span<const AreaId> path) const;
    bool must_wait(const sim::Level& level, const Link& link) const;
    std::optional<Wish> take_link(const sim::Level& level, AreaId here, LinkId link, const Style& style);
    std::optional<Wish> go_on_jumping(const sim::Level& level, const Style& style);

    const Graph& graph_;
    const Route& route_;
    std::optional<Jump> jump_;
    std::vector<AreaId> path_;
};

/// The velocity that leads from the player to `spot`, arriving at about `end_speed`.
Spot velocity_toward(const sim::Actor& body, Spot spot, double end_speed, double most_speed);

}  // namespace gehenna::solve
