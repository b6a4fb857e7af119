// The built-in functions that spawn and count things.

#include <algorithm>

#include "sim/actors/actors.hpp"
#include "sim/scripts/actors.hpp"
#include "sim/things/spawning.hpp"

namespace gehenna::sim {
namespace {

/// Well below the number at which a level is refused.
constexpr int most_actors_for_scripts = 500'000;

int spawn_one(Level& level, const acs::Call& call, const SpawnRequest& request) {
    constexpr int spawn_steps = 100;
    call.machine.charge(spawn_steps);
    // A spawn that is refused still takes a slot until the tic ends.
    if (level.actors.size() > most_actors_for_scripts && level.actors.vacant.empty())
        throw acs::Fault{"spawns too many things"};
    return spawn_if_room(level, request) != nullptr ? 1 : 0;
}

/// Arguments: the class, x, y, z, an id, an angle.
int spawn_at_point(Level& level, const acs::Call& call, bool forced) {
    return spawn_one(level, call,
                     {.type = class_asked_for(level, call, 0),
                      .position = {call.fixed(1), call.fixed(2)},
                      .z = call.fixed(3),
                      .angle = Angle::from_256ths(call[5]),
                      .tid = call[4],
                      .forced = forced});
}

/// Arguments: the class, the spots' id, an id, and perhaps an angle.
int spawn_at_spots(Level& level, const acs::Call& call, std::optional<Angle> angle, bool forced) {
    const ThingType type = class_asked_for(level, call, 0);
    const int spawned_before = level.spawned;
    return for_actors_asked_for(level, call, 1, [&](const Actor& spot) {
        if (spot.number > spawned_before) return 0;
        return spawn_one(level, call,
                         {.type = type,
                          .position = spot.position,
                          .z = spot.z,
                          .angle = angle.value_or(spot.angle),
                          .tid = call[2],
                          .forced = forced});
    });
}

/// Arguments: the spots' id, the type, an angle, speeds across and up in eighths of a unit, whether it falls, an id.
int launch_from_spots(Level& level, const acs::Call& call, ThingType type) {
    constexpr int launch_steps = 100;
    call.machine.charge(launch_steps);
    const defs::action::thing::Launch launch{.spot = call[0],
                                             .angle = Angle::from_256ths(call[2]),
                                             .speed = Fixed::from_int(call[3]) / 8,
                                             .climb = Fixed::from_int(call[4]) / 8,
                                             .falls = call[5] != 0,
                                             .new_tid = call[6]};
    return launch_things(level, activator_of(level, call), launch, type) ? 1 : 0;
}

/// Counts the living things of a type, or of any if that is None. Argument 1 is an id or 0, and argument 2 any tag.
int count_things(Level& level, const acs::Call& call, ThingType type) {
    const bool anywhere = call.arguments.size() < 3;
    const std::span<const SectorId> sectors =
        anywhere ? std::span<const SectorId>{} : level.index().sectors_tagged(call[2]);
    const auto counts = [&](const Actor& actor) {
        const bool placed = anywhere || std::find(sectors.begin(), sectors.end(), actor.sector) != sectors.end();
        return actor.health > 0 && placed && (type == ThingType::None || actor.type == type) ? 1 : 0;
    };
    if (call[1] != 0) return for_actors_asked_for(level, call, 1, counts);
    int count = 0;
    for_each_actor(level, [&](const Actor& actor) { count += counts(actor); });
    call.machine.charge(level.turns.size() * (1 + sectors.size() / 16) / 4);
    return count;
}

}  // namespace

ThingType class_asked_for(const Level& level, const acs::Call& call, std::size_t index) {
    call.machine.charge(level.defs().things.size() / 4);
    const ThingType type = level.defs().thing_with_class(call.text(index));
    if (type == ThingType::None) warn_of_missing(level, call, "class", call.text(index));
    return type;
}

std::optional<int> call_spawn_function(Level& level, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    switch (builtin) {
    case Spawn:
    case SpawnForced: return spawn_at_point(level, call, builtin == SpawnForced);
    case SpawnSpot:
    case SpawnSpotForced: return spawn_at_spots(level, call, Angle::from_256ths(call[3]), builtin == SpawnSpotForced);
    case SpawnSpotFacing:
    case SpawnSpotFacingForced: return spawn_at_spots(level, call, std::nullopt, builtin == SpawnSpotFacingForced);
    case SpawnProjectile: return launch_from_spots(level, call, class_asked_for(level, call, 1));
    case ThingProjectile2: return launch_from_spots(level, call, level.defs().thing_with_spawn_number(call[1]));
    case ThingCount:
    case ThingCountSector: {
        const ThingType type = level.defs().thing_with_spawn_number(call[0]);
        return call[0] > 0 && type == ThingType::None ? 0 : count_things(level, call, type);
    }
    case ThingCountName:
    case ThingCountNameSector: {
        const ThingType type = class_asked_for(level, call, 0);
        return type == ThingType::None ? 0 : count_things(level, call, type);
    }
    default: return std::nullopt;
    }
}

}  // namespace gehenna::sim
