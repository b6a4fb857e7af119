#pragma once

#include "solve/terrain.hpp"

namespace gehenna::solve {

/// What a link costs besides its length: hurting floors, barrels, and having failed there before.
class Tolls {
public:
    explicit Tolls(const Graph& graph);

    float of(const sim::Level& level, LinkId id) const;
    // Each also raises those like it nearby, which would fail alike.
    void raise(LinkId link, float amount);
    void raise(GoalId goal, float amount);

private:
    const Graph& graph_;
    Table<LinkId, float> learned_;
};

}  // namespace gehenna::solve
