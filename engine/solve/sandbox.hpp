#pragma once

#include <optional>

#include "solve/plane_moves.hpp"

namespace gehenna::solve {

/// What setting something off would do.
struct Outcome {
    std::vector<PlaneMove> moves;
    std::optional<Vec2> landing;  ///< Of a teleport.
    bool exits = false;
};

inline const sim::Player& the_player(const sim::Level& level) {
    return level.players().front();
}
inline const sim::Actor& body_of(const sim::Level& level) {
    return level.actors[the_player(level).body];
}

/// A copy of a level on which to try things out, so that the solver needs no rules of its own for any special.
/// All that was moving in it has come to rest.
class Sandbox {
public:
    void reset(const sim::Level& level);
    sim::Level& level() { return level_; }
    sim::Player& player() { return level_.players().front(); }
    sim::Actor& body() { return level_.actors[player().body]; }

    /// Whether the player's keys will do.
    bool unlocks(LineId line);
    /// Whatever its trigger and its lock.
    Outcome set_off(LineId line);
    /// As the last of its kind.
    Outcome kill(ActorId boss);

private:
    /// Tells what was started since there were `turns` turns, and undoes it.
    Outcome take_outcome(std::size_t turns);
    void remove_mover(sim::EffectId effect, std::span<const PlaneMove> moves);

    sim::Level level_;
};

/// Whether the death of a thing of this type may open something, or end the level.
bool may_be_boss(const sim::Level& level, ThingType type);

}  // namespace gehenna::solve
