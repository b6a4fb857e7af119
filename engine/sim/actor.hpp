#pragma once

#include "core/geometry.hpp"
#include "core/styles.hpp"
#include "defs/things.hpp"

namespace gehenna::sim {

using gehenna::ActorId;
enum class TouchId : std::int32_t { None = -1 };

using Flag = defs::ThingFlag;

/// Play's own notes on an actor, which no patch can set.
enum class Mark : std::uint8_t {
    Removed,
    Falling,   ///< Toppling off a ledge.
    Armed,     ///< A touchy thing that has come to rest.
    Scrolled,  ///< Pushed by a conveyor or wind since it last moved.
    LineEffectSpent,
    FromCube,    ///< Or raised by one that is.
    PassesOver,  ///< And under other things, as MAPINFO may allow.
    OnThing,     ///< Standing on another.
};

/// What a script has changed about an actor.
enum class Tweak : std::uint8_t {
    Invulnerable,
    Frozen,          ///< A player who cannot walk.
    TotallyFrozen,   ///< Nor turn, nor fire.
    Unnoticed,       ///< A player whom monsters neither see nor hear.
    IgnoresPlayers,  ///< A monster that neither looks nor listens for them.
    IgnoresPlayersAttacks,
};

/// As `Actor::speed`: that of its type.
inline constexpr Fixed usual_speed{-1};

/// The eight ways a monster walks.
enum class Heading : std::uint8_t { East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast, None, Count };

/// MBF keeps each side's monsters in a list.
enum class Team : std::uint8_t { Friends, Enemies, Count, None };

inline constexpr int no_player = -1;
inline constexpr int no_cell = -1;
inline constexpr int no_map_thing = -1;

/// How a floor treats what moves on it.
struct Friction {
    Fixed factor{0xE800};     ///< The share of its speed that a thing keeps each tic.
    Fixed move_factor{2048};  ///< Acceleration for each unit of a command.

    GEHENNA_FIELDS(factor, move_factor)
};
inline constexpr Friction normal_friction;

/// Anything in a level that has a position. Once removed it stays readable, for as long as something refers to it.
struct alignas(64) Actor {
    // The first cache line holds all that an idle tic reads.
    defs::ThingFlags flags;
    Vec2 position;  ///< Change it with `place` or `shift`, which keep its footprint.
    Fixed radius;   ///< Likewise with `set_radius`.
    ActorId next_in_cell = ActorId::None;
    Fixed z;
    Vec2 velocity;
    Fixed climb;  ///< Vertical velocity.
    Fixed floor;  ///< The highest under any part of it.
    Fixed ledge;  ///< The lowest floor under any part of it.
    int tics = 0;
    StateId state{};
    int health = 0;
    Flags<Mark, std::uint8_t> marks;
    std::int8_t player = no_player;
    Heading heading = Heading::East;
    std::uint8_t gear = 0;  ///< Damps toppling.

    ActorId id = ActorId::None;
    ThingType type{};
    Fixed height;
    Fixed ceiling;
    Angle angle;
    SubsectorId subsector{};
    SectorId sector{};
    int cell = no_cell;
    ActorId previous_in_cell = ActorId::None;
    ActorId target = ActorId::None;  ///< A monster's enemy, or a missile's owner.
    int steps_left = 0;              ///< On this heading. For a corpse, tics toward respawning.
    int reaction_time = 0;
    int grudge = 0;   ///< Steps before it will turn on another attacker.
    int pursuit = 0;  ///< Steps before it looks for a better target.
    TouchId first_touch = TouchId::None;
    std::uint8_t retreat = 0;    ///< Steps for which it backs away, still facing its target.
    std::uint8_t next_look = 0;  ///< The player it looks for first.
    std::uint8_t jumps = 0;
    Team team = Team::None;

    int number = 0;                 ///< Counts spawns within the level, from 1.
    std::uint32_t last_placed = 0;  ///< `Level::placings` when it last moved, which orders sprites at one spot.
    int map_thing = no_map_thing;
    ActorId tracer = ActorId::None;
    ActorId last_enemy = ActorId::None;
    ActorId next_in_team = ActorId::None;
    ActorId previous_in_team = ActorId::None;
    Friction friction;            ///< In Boom, left by the floor for a player's next move.
    int tid = 0;                  ///< Its thing id, or 0. Change it with `set_tid`.
    std::uint32_t tid_order = 0;  ///< `Level::tids_given` when it got that.
    Fixed gravity = 1_units;
    Opacity opacity;
    bool dormant = false;
    bool counts_as_secret = false;
    bool set_off_by_player = false;  ///< A barrel: a pacifist answers for its blast.
    Flags<Tweak, std::uint8_t> tweaks;
    Fixed speed = usual_speed;      ///< Units a step or a tic, or for a player a share of the usual.
    Fixed damage_factor = 1_units;  ///< For what it suffers.

    bool is(defs::ThingFlags any) const { return flags.has(any); }
    bool is_player() const { return player != no_player; }
    bool removed() const { return marks.has(Mark::Removed); }
    Fixed top() const { return z + height; }
    Box box() const { return Box::around(position, radius); }

    GEHENNA_FIELDS(flags, position, radius, next_in_cell, z, velocity, climb, floor, ledge, tics, state, health, marks,
                   player, heading, gear, id, type, height, ceiling, angle, subsector, sector, cell, previous_in_cell,
                   target, steps_left, reaction_time, grudge, pursuit, first_touch, retreat, next_look, jumps, team,
                   number, last_placed, map_thing, tracer, last_enemy, next_in_team, previous_in_team, friction, tid,
                   tid_order, gravity, opacity, dormant, counts_as_secret, set_off_by_player, tweaks, speed,
                   damage_factor)
};
static_assert(sizeof(Actor) == 3 * alignof(Actor), "an actor fills three cache lines");

inline Angle angle_to(const Actor& from, const Actor& to) {
    return angle_of(to.position - from.position);
}
inline Fixed distance_between(const Actor& a, const Actor& b) {
    return rough_length(b.position - a.position);
}
inline bool same_side(const Actor& a, const Actor& b) {
    return a.is(Flag::Friend) == b.is(Flag::Friend);
}
inline bool both_friends(const Actor& a, const Actor& b) {
    return a.is(Flag::Friend) && b.is(Flag::Friend);
}

inline void halt(Actor& actor) {
    actor.velocity = {};
    actor.climb = {};
}

}  // namespace gehenna::sim
