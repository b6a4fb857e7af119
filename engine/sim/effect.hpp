#pragma once

#include <variant>

#include "core/geometry.hpp"
#include "defs/line_special.hpp"
#include "defs/sector_special.hpp"
#include "sim/actor.hpp"

// Everything besides actors that takes a turn each tic. Saves store a variant's position: add new kinds at the end.

namespace gehenna::sim {

enum class EffectId : std::int32_t { None = -1 };

using defs::Direction;
using defs::Surface;

/// What a moving plane does to a thing that no longer fits.
enum class Crush : std::uint8_t {
    Yields,
    Crushes,
    HurtsAndYields,  ///< Doom's stairs never set the field, and its two tests read the leftover differently.
    Count,
};

/// A flat and a sector special to take on arrival.
struct PendingChange {
    defs::Change::What what = defs::Change::What::Nothing;
    FlatId flat = FlatId::None;
    defs::SectorSpecial special;

    GEHENNA_FIELDS(what, flat, special)
};

struct Door {
    enum class Phase : std::uint8_t { Opening, Waiting, Closing, Delayed, Count };
    SectorId sector{};
    defs::action::Door::Kind kind{};
    Phase phase{};
    Fixed top, speed;
    int wait = 0, countdown = 0;
    int light_tag = 0;
    bool lights_untagged = false;  ///< Otherwise a `light_tag` of 0 is none.

    GEHENNA_FIELDS(sector, kind, phase, top, speed, wait, countdown, light_tag, lights_untagged)
};

struct FloorMover {
    SectorId sector{};
    Direction direction = Direction::Up;
    Fixed goal, speed;
    Crush crush = Crush::Yields;
    PendingChange change;

    GEHENNA_FIELDS(sector, direction, goal, speed, crush, change)
};

/// A ceiling on its way somewhere, or a crusher.
struct CeilingMover {
    SectorId sector{};
    Direction direction = Direction::Down;
    Fixed bottom, top, speed, full_speed;
    Crush crush = Crush::Yields;
    bool repeats = false, slows = false, stopped = false;
    defs::action::Crusher::Noise noise{};
    PendingChange change;

    GEHENNA_FIELDS(sector, direction, bottom, top, speed, full_speed, crush, repeats, slows, stopped, noise, change)
};

struct Lift {
    enum class Phase : std::uint8_t { Rising, Lowering, Waiting, Count };
    SectorId sector{};
    defs::action::Lift::Kind kind{};
    Phase phase{};
    Fixed low, high, speed;
    int wait = 0, countdown = 0;
    int tag = 0;
    bool stopped = false;

    GEHENNA_FIELDS(sector, kind, phase, low, high, speed, wait, countdown, tag, stopped)
};

struct Elevator {
    SectorId sector{};
    Direction direction = Direction::Up;
    Fixed floor_goal, ceiling_goal;

    GEHENNA_FIELDS(sector, direction, floor_goal, ceiling_goal)
};

struct Light {
    enum class Kind : std::uint8_t { Fire, Flicker, Strobe, Glow, Count };
    SectorId sector{};
    Kind kind{};
    int dim = 0, bright = 0;
    int countdown = 0;
    int dark_tics = 0;    ///< For a strobe.
    bool rising = false;  ///< For a glow.

    GEHENNA_FIELDS(sector, kind, dim, bright, countdown, dark_tics, rising)
};

struct Scroller {
    enum class Kind : std::uint8_t { Wall, Floor, Ceiling, Things, Count };
    Kind kind{};
    SideId side = SideId::None;        ///< For a wall.
    SectorId sector = SectorId::None;  ///< For the rest.
    Vec2 step;
    SectorId control = SectorId::None;  ///< If any, `step` is for each unit that this sector's planes move.
    Fixed control_height;
    bool accelerates = false;
    Vec2 speed;

    GEHENNA_FIELDS(kind, side, sector, step, control, control_height, accelerates, speed)
};

/// Boom's friction, which marks the players that stand on it.
struct SlipperyFloor {
    SectorId sector{};
    Friction friction;

    GEHENNA_FIELDS(sector, friction)
};

struct Pusher {
    enum class Kind : std::uint8_t { Wind, Current, Point, Count };
    SectorId sector{};
    Kind kind{};
    int east = 0, north = 0;         ///< Its line's extent, in whole units.
    ActorId source = ActorId::None;  ///< For a point.
    Vec2 centre;

    GEHENNA_FIELDS(sector, kind, east, north, source, centre)
};

struct Quake {
    ActorId centre = ActorId::None;
    int intensity = 0, tics = 0;
    int damage_radius = 0, tremor_radius = 0;  ///< In steps of 64 units.

    GEHENNA_FIELDS(centre, intensity, tics, damage_radius, tremor_radius)
};

/// Empty in a vacant slot.
using Effect = std::variant<std::monostate, Door, FloorMover, CeilingMover, Lift, Elevator, Light, Scroller,
                            SlipperyFloor, Pusher, Quake>;

}  // namespace gehenna::sim
