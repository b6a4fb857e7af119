#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include "core/angle.hpp"
#include "core/fixed.hpp"

// What action specials do to things. A `tid` is a thing id, and unless it says otherwise 0 means the activator.

namespace gehenna::defs::action {

/// How a thing leaves and arrives.
struct TeleportStyle {
    enum class Facing : std::uint8_t {
        AsDestination,
        Kept,
        /// Turned, with its momentum, by the angle between the line and the destination, as Boom does it.
        TurnedAsBoom,
        TurnedFromBoom,  ///< Half a turn from that.
    };

    bool source_fog = false, destination_fog = false;
    Facing facing = Facing::AsDestination;
    bool keeps_speed = false;   ///< It always does unless it faces as the destination.
    bool keeps_height = false;  ///< Above the floor.
};
inline constexpr TeleportStyle with_fog{.source_fog = true, .destination_fog = true};
inline constexpr TeleportStyle unnoticed{.facing = TeleportStyle::Facing::Kept};

/// Moves the activator to a destination thing in the tagged sectors, or to the tagged line.
struct Teleport {
    enum class Kind : std::uint8_t { ToThing, ToLine, ToLineReversed };
    Kind kind{};
    TeleportStyle style;
    int destination = 0;  ///< Unless 0, the id of the thing to arrive at.
    bool flinches = false;
};

namespace thing {

/// Does nothing with a `tid` or a `destination` of 0.
struct TeleportOthers {
    int tid = 0, destination = 0;
    bool fog = false;
};

/// Things keep their places around `source`, now around `destination`.
struct TeleportGroup {
    int tid = 0, source = 0, destination = 0;
    bool fog = false;
    bool moves_source = false;
    bool from_sectors = false;  ///< It takes what touches the tagged sectors: everything, if `tid` is 0.
};

/// To another thing's very place, if there is room.
struct Move {
    int tid = 0, destination = 0;
    bool fog = false;
};

struct Spawn {
    int spot = 0;
    int spawn_number = 0;
    std::optional<Angle> angle;  ///< Or else the spot's.
    bool fog = false;
    int new_tid = 0;
};

struct Launch {
    int spot = 0;
    int spawn_number = 0;
    Angle angle;
    Fixed speed, climb;
    bool falls = false;
    std::optional<int> target;  ///< One is aimed at each thing with this id.
    int new_tid = 0;
};

struct Thrust {
    int tid = 0;
    Angle angle;
    Fixed speed;
};

struct ThrustVertically {
    int tid = 0;
    Fixed speed;
    bool adds = false;
};

struct Stop {
    int tid = 0;
};

/// Of the activator. A negative amount heals, and 0 kills.
struct DamageActivator {
    int amount = 0;
};

/// The activator is to blame.
struct Damage {
    int tid = 0;
    int amount = 0;
};

/// Of the activator.
struct Heal {
    static constexpr int usual_limit = 0, soulsphere_limit = 1;
    int amount = 0;
    int limit = usual_limit;
};

/// Kills things with `tid` in the tagged sectors. Either may be 0 for any; with both, it kills every monster.
struct Destroy {
    int tid = 0;
    bool gibs = false;
};

struct Remove {
    int tid = 0;
};

struct Raise {
    int tid = 0;
};

struct SetDormant {
    int tid = 0;
    bool dormant = false;
};

struct Hate {
    int tid = 0, enemy = 0;
    bool supported = true;  ///< Only the first of ZDoom's seven kinds of hate is.
};

struct ChangeId {
    int tid = 0, new_tid = 0;
};

/// The thing keeps its last two arguments.
struct SetSpecial {
    int tid = 0;
    int number = 0;
    std::array<int, 3> args{};
};

/// Wakes monsters as a shot by the activator would.
struct NoiseAlert {
    bool by_activator = true;  ///< As in dsda-doom, no other thing can make the noise or be its target.
};

struct Quake {
    int tid = 0;
    int intensity = 1, tics = 0;
    int damage_radius = 0, tremor_radius = 0;  ///< In steps of 64 units.
};

}  // namespace thing

using OnThings =
    std::variant<thing::TeleportOthers, thing::TeleportGroup, thing::Move, thing::Spawn, thing::Launch, thing::Thrust,
                 thing::ThrustVertically, thing::Stop, thing::DamageActivator, thing::Damage, thing::Heal,
                 thing::Destroy, thing::Remove, thing::Raise, thing::SetDormant, thing::Hate, thing::ChangeId,
                 thing::SetSpecial, thing::NoiseAlert, thing::Quake>;

}  // namespace gehenna::defs::action
