#pragma once

#include <variant>

#include "core/geometry.hpp"
#include "defs/line_special.hpp"
#include "defs/sector_special.hpp"
#include "sim/actor.hpp"
#include "sim/effect_id.hpp"
#include "sim/polyobjects/state.hpp"

// Everything besides actors that takes a turn each tic. Saves store a variant's position: add new kinds at the end.

namespace gehenna::sim {

using defs::Crushing;
using defs::Direction;
using defs::Surface;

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
    Crushing crushing;
    PendingChange change;
    bool stoppable = false;  ///< By Floor_CrushStop.

    GEHENNA_FIELDS(sector, direction, goal, speed, crushing, change, stoppable)
};

/// A ceiling on its way somewhere, or a crusher.
struct CeilingMover {
    SectorId sector{};
    Direction direction = Direction::Down;
    Fixed bottom, top, speed;
    Fixed full_speed, rise_speed;  ///< Of a crusher's strokes.
    Crushing crushing;
    int tag = 0;  ///< By which it is stopped and resumed.
    bool repeats = false, slows = false, stopped = false;
    bool stays_up = false;  ///< A crusher on its last stroke.
    defs::action::Crusher::Noise noise{};
    PendingChange change;

    GEHENNA_FIELDS(sector, direction, bottom, top, speed, full_speed, rise_speed, crushing, tag, repeats, slows,
                   stopped, stays_up, noise, change)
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
    bool hexen = false;  ///< Started by an action special.

    GEHENNA_FIELDS(sector, kind, phase, low, high, speed, wait, countdown, tag, stopped, hexen)
};

struct Elevator {
    SectorId sector{};
    Direction direction = Direction::Up;
    Fixed floor_goal, ceiling_goal;
    Fixed speed = 4_units;

    GEHENNA_FIELDS(sector, direction, floor_goal, ceiling_goal, speed)
};

struct Light {
    enum class Kind : std::uint8_t { Fire, Flicker, Strobe, Glow, HexenFlicker, Phased, Count };
    SectorId sector{};
    Kind kind{};
    int dim = 0, bright = 0;
    int countdown = 0;                   ///< For a phased light, how far it is through its cycle.
    int dark_tics = 0, bright_tics = 5;  ///< For a strobe.
    bool rising = false;                 ///< For a glow.

    GEHENNA_FIELDS(sector, kind, dim, bright, countdown, dark_tics, bright_tics, rising)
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
    defs::WallParts parts;

    GEHENNA_FIELDS(kind, side, sector, step, control, control_height, accelerates, speed, parts)
};

/// Boom's friction, which marks the players that stand on it.
struct SlipperyFloor {
    SectorId sector{};
    Friction friction;

    GEHENNA_FIELDS(sector, friction)
};

struct Pusher {
    using Kind = defs::action::Push::Kind;
    SectorId sector{};
    Kind kind{};
    int east = 0, north = 0;         ///< Its force, in whole units.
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

/// A step of an action special's stairs.
struct StairStep {
    enum class Phase : std::uint8_t { Building, Built, Resetting, Count };
    SectorId sector{};
    Phase phase{};
    Direction direction = Direction::Up;
    Fixed start, goal, speed;
    Crushing crushing;
    Fixed rise;          ///< From one step to the next.
    Fixed pause_height;  ///< Where it next waits.
    int pause = 0, pause_countdown = 0;
    int reset_countdown = 0;

    GEHENNA_FIELDS(sector, phase, direction, start, goal, speed, crushing, rise, pause_height, pause, pause_countdown,
                   reset_countdown)
};

struct Pillar {
    SectorId sector{};
    bool opens = false;
    Fixed floor_goal, ceiling_goal, floor_speed, ceiling_speed;
    Crushing crushing;

    GEHENNA_FIELDS(sector, opens, floor_goal, ceiling_goal, floor_speed, ceiling_speed, crushing)
};

struct Waggle {
    enum class Phase : std::uint8_t { Growing, Steady, Fading, Count };
    SectorId sector{};
    bool ceiling = false;
    Phase phase{};
    Fixed rest_height;
    Fixed cycle, cycle_step;  ///< In 64ths of a cycle.
    Fixed scale, full_scale, scale_step;
    int countdown = 0;  ///< Of the steady phase; 0 for ever.

    GEHENNA_FIELDS(sector, ceiling, phase, rest_height, cycle, cycle_step, scale, full_scale, scale_step, countdown)
};

/// Holds the other plane of an elevator or a pillar that was stopped, which dsda-doom never frees.
struct StuckPlane {
    SectorId sector{};

    GEHENNA_FIELDS(sector)
};

/// A light that fades once, or to and fro.
struct LightFade {
    SectorId sector{};
    int from = 0, to = 0;
    int length = 0, elapsed = -1;
    bool repeats = false;

    GEHENNA_FIELDS(sector, from, to, length, elapsed, repeats)
};

/// A sector's UDMF scrolling or thrust, as it moves things. The map holds the figures.
struct SectorForce {
    enum class Kind : std::uint8_t { FloorScroll, CeilingScroll, Thrust, Count };
    SectorId sector{};
    Kind kind{};

    GEHENNA_FIELDS(sector, kind)
};

/// Empty in a vacant slot.
using Effect =
    std::variant<std::monostate, Door, FloorMover, CeilingMover, Lift, Elevator, Light, Scroller, SlipperyFloor, Pusher,
                 Quake, StairStep, Pillar, Waggle, StuckPlane, LightFade, SectorForce, PolyobjectMover>;

}  // namespace gehenna::sim
