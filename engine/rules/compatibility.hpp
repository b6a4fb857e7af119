#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/fields.hpp"
#include "core/table.hpp"

namespace gehenna::rules {

/// The engine whose play is matched. The numbers are those of -complevel.
enum class Compatibility : std::uint8_t {
    Doom12 = 0,
    Doom1666 = 1,
    Doom19 = 2,
    Ultimate = 3,
    Final = 4,
    Boom = 9,
    Mbf = 11,
    Mbf21 = 21,
};

/// Takes a number or a name: "2", "vanilla", "boom", "mbf21".
std::optional<Compatibility> parse_compatibility(std::string_view text);
std::string_view name_of(Compatibility level);

/// MBF's and MBF21's switches, in the order of a demo's header. Most bring back one of Doom's behaviours when set.
enum class Comp : std::uint8_t {
    Telefrag,
    Dropoff,
    Vile,
    Pain,
    Skull,
    Blazing,
    DoorLight,
    Model,
    God,
    Falloff,
    Floors,
    SkyMap,
    Pursuit,
    DoorStuck,
    StayLift,
    Zombie,
    Stairs,
    InfCheat,
    ZeroTags,
    // From here on, only MBF21 stores them.
    Respawn,
    Soul,
    LedgeBlock,
    FriendlySpawn,
    VoodooScroller,
    ReservedLineFlag,
    Count,
};

/// As an OPTIONS lump spells it: "comp_vile".
std::string option_name(Comp comp);

/// What a demo's header or an OPTIONS lump may choose from Boom on. A level ignores those it does not know.
struct Options {
    bool monsters_remember = true;
    bool variable_friction = true;
    bool weapon_recoil = false;
    bool allow_pushers = true;
    bool player_bobbing = true;
    bool demo_insurance = false;
    std::uint32_t seed = 1993;

    bool monster_infighting = true;
    int dogs = 0;
    int friend_distance = 128;
    bool monster_backing = false;
    bool monster_avoid_hazards = true;
    bool monster_friction = true;
    bool help_friends = false;
    bool dog_jumping = true;
    bool monkeys = false;
    EnumArray<Comp, bool> comp;

    bool operator==(const Options&) const = default;
    GEHENNA_FIELDS(monsters_remember, variable_friction, weapon_recoil, allow_pushers, player_bobbing, demo_insurance,
                   seed, monster_infighting, dogs, friend_distance, monster_backing, monster_avoid_hazards,
                   monster_friction, help_friends, dog_jumping, monkeys, comp)
};

Options default_options(Compatibility level);

}  // namespace gehenna::rules
