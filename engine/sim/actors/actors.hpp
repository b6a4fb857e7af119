#pragma once

#include "sim/level.hpp"

// An actor's life: spawning, states and removal.

namespace gehenna::sim {

/// As a height to spawn at.
inline constexpr Fixed on_floor = Fixed::min();
inline constexpr Fixed on_ceiling = Fixed::max();

/// Its first state's action does not run. Throws `Refusal` once a level holds a million actors.
Actor& spawn(Level& level, ThingType type, Vec2 position, Fixed z);
void remove_actor(Level& level, Actor& actor);

/// Enters `state` and any that follow it at once, running their actions. `StateId::None` removes the actor.
void set_state(Level& level, Actor& actor, StateId state);

/// Counts changes of state that take no time, so that a patch's endless loop or recursion cannot hang play.
class StateGuard {
public:
    explicit StateGuard(Level& level);
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;
    ~StateGuard() { --level_.work.state_depth; }

    /// If not, it reports the loop and sets the `tics` to wait.
    bool may_enter(StateId state, int& tics) {
        ++entered_;
        const bool within_limits = ++level_.work.state_changes <= most_changes && level_.work.state_depth <= deepest;
        if (!within_limits) cut_short(state, tics);
        return within_limits;
    }
    int entered() const { return entered_; }
    void report_loop(StateId state) const;

private:
    static constexpr int most_changes = 20'000;
    static constexpr int deepest = 200;
    void cut_short(StateId state, int& tics);

    Level& level_;
    int entered_ = 0;
};

/// Takes up to `most` tics off the current state, leaving at least one, so that a crowd does not move in step.
void stagger(Level& level, Actor& actor, Purpose purpose, int most = 3);
void stop_charging(Level& level, Actor& actor);

/// A type's flags, without those that the rules do not know.
defs::ThingFlags flags_of(const Level& level, ThingType type);

inline int speed_of(const Level& level, const Actor& actor) {
    if (actor.speed != usual_speed) return actor.is(Flag::Missile) ? actor.speed.raw : actor.speed.to_int();
    const defs::Thing& thing = level.thing(actor);
    return level.settings().fast && thing.fast_speed != -1 ? thing.fast_speed : thing.speed;
}

inline bool is_sentient(const Level& level, const Actor& actor) {
    return actor.health > 0 && level.thing(actor).see != StateId::None;
}

/// Whether it would go off at a touch, were it touchy.
inline bool is_primed(const Level& level, const Actor& actor) {
    return actor.marks.has(Mark::Armed) || is_sentient(level, actor);
}

inline bool is_monster(const Actor& actor) {
    return actor.is(Flag::CountsAsKill) || actor.type == ThingType::LostSoul;
}

/// By the type's own flags, whatever has become of an actor's.
inline bool is_monster_type(const Level& level, ThingType type) {
    return level.defs().things[type].flags.has(Flag::CountsAsKill) || type == ThingType::LostSoul;
}

/// Its type's health, which the skill may scale for a monster.
inline int spawn_health(const Level& level, const Actor& actor) {
    const int health = level.thing(actor).health;
    const Fixed factor =
        actor.is(Flag::Friend) ? level.skill().friend_health_factor : level.skill().monster_health_factor;
    return factor == 1_units || !is_monster(actor) ? health : std::max(defs::scaled(health, factor), 1);
}

inline void thrust(Actor& actor, Angle angle, Fixed speed) {
    actor.velocity += direction(angle) * speed;
}

}  // namespace gehenna::sim
