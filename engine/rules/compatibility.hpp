#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/table.hpp"
#include "rules/level_set.hpp"

namespace gehenna::rules {

/// In rising order.
std::vector<Compatibility> all_levels();
std::optional<Compatibility> level_numbered(int number);
/// Takes a number or a name: "2", "vanilla", "boom", "mbf21".
std::optional<Compatibility> parse_compatibility(std::string_view text);
/// Empty for a number that is no level.
std::string_view name_of(Compatibility level);

/// The comp_ switches. Most bring back one of Doom's behaviours when set. Saves store them in this order.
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
    Respawn,
    Soul,
    LedgeBlock,
    FriendlySpawn,
    VoodooScroller,
    ReservedLineFlag,
    MoveBlock,
    Sound,
    Tag666,
    MaskedAnim,
    OuchFace,
    MaxHealth,
    Translucency,
    Count,
};

/// As an OPTIONS lump spells it: "comp_vile".
std::string option_name(Comp comp);
/// The levels at which the switch is a choice. The others ignore it.
LevelSet levels_with(Comp comp);

/// Which of DOS Doom's memory overflows have their effects at the vanilla levels, and what they find in memory.
struct Overflows {
    bool spechit = true;
    bool reject = true;
    bool intercepts = true;
    bool donut = true;
    bool missing_back_side = true;
    std::uint32_t spechit_address = 0x01C09C98;  ///< Of linedef 0: -spechit.
    std::int32_t donut_height = 0;               ///< In 65536ths of a unit: the first number of -donut.
    int donut_flat = 0x16;                       ///< The second number of -donut.

    /// Copies the members of `other` that are not at their defaults.
    void take_changes(const Overflows& other);

    bool operator==(const Overflows&) const = default;
    GEHENNA_FIELDS(spechit, reject, intercepts, donut, missing_back_side, spechit_address, donut_height, donut_flat)
};

/// A release of dsda-doom as one number.
constexpr int dsda_release(int major, int minor) {
    return major * 100 + minor;
}
/// The one whose play is matched.
inline constexpr int matched_dsda_release = dsda_release(0, 29);

/// What a demo or an OPTIONS lump may choose besides the level. A level ignores the options that it does not know.
struct Options {
    // Boom's.
    bool monsters_remember = true;
    bool variable_friction = true;
    bool weapon_recoil = false;
    bool allow_pushers = true;
    bool player_bobbing = true;
    bool demo_insurance = false;
    std::uint32_t seed = 1993;

    // MBF's.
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

    /// Switches and doors can be used from behind. Only Boom 2.01 allowed it, and 2.00 shares its levels.
    bool use_from_behind = false;
    Overflows overflows;

    // These hold at any level.
    /// Nothing collides further than 32768 units from the blockmap's corner, as in the engines that play demos.
    bool blockmap_overflows = false;
    /// The dsda-doom that recorded the demo, as `dsda_release` numbers it, or 0.
    int recorded_by_dsda = 0;
    bool jumping = false;   ///< Players may be offered a jump key, and can steer a little in the air.
    bool free_aim = false;  ///< Once a player has looked up or down, shots follow the view and are not auto-aimed.

    bool operator==(const Options&) const = default;
    GEHENNA_FIELDS(monsters_remember, variable_friction, weapon_recoil, allow_pushers, player_bobbing, demo_insurance,
                   seed, monster_infighting, dogs, friend_distance, monster_backing, monster_avoid_hazards,
                   monster_friction, help_friends, dog_jumping, monkeys, comp, use_from_behind, overflows,
                   blockmap_overflows, recorded_by_dsda, jumping, free_aim)
};

Options default_options(Compatibility level);

}  // namespace gehenna::rules
