#pragma once

#include "solve/steering.hpp"

namespace gehenna::solve {

/// What is near enough to matter in the next few seconds.
struct Nearby {
    std::vector<ActorId> enemies, loot;
};
Nearby look_around(const sim::Level& level, Sandbox& sandbox);

/// Gives the commands that follow a route, and fights on the way. Any demo format can hold them.
class Bot {
public:
    Bot(const Graph& graph, const Route& route, const Nearby& nearby)
        : graph_(graph), route_(route), nearby_(nearby), steering_(graph, route) {}

    /// It changes only the level's working memory.
    scene::Command command(sim::Level& level, AreaId here, const Style& style);

    bool is_jumping() const { return steering_.is_jumping(); }
    bool is_waiting() const { return waiting_; }
    /// One that is in the way, if any.
    ActorId barrel() const { return barrel_; }

private:
    const sim::Actor* choose_enemy(sim::Level& level, const Style& style);
    void loot(const sim::Level& level, AreaId here, Wish& wish) const;

    const Graph& graph_;
    const Route& route_;
    const Nearby& nearby_;
    Steering steering_;
    ActorId enemy_ = ActorId::None, barrel_ = ActorId::None;
    int next_look_ = 0;
    bool waiting_ = false;
};

}  // namespace gehenna::solve
