#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/fixed.hpp"
#include "core/flags.hpp"
#include "defs/action.hpp"
#include "defs/names.hpp"
#include "defs/weapons.hpp"

namespace gehenna::defs {

/// Bits 0-31 are a patch's "Bits", and those from 32 its "MBF21 Bits".
enum class ThingFlag : std::uint8_t {
    Item,
    Solid,
    Shootable,
    NoSector,
    NoBlockmap,
    Ambush,
    JustHit,
    JustAttacked,
    OnCeiling,
    NoGravity,
    DropsOff,
    PicksUp,
    NoClip,
    Slides,
    Floats,
    Teleports,
    Missile,
    Dropped,
    Shadow,
    NoBlood,
    Corpse,
    Hovering,
    CountsAsKill,
    CountsAsItem,
    Charging,
    NotInDeathmatch,
    Translation1,
    Translation2,
    Touchy,
    Bounces,
    Friend,
    Translucent,

    LowGravity,
    ShortMissileRange,
    DamageIgnored,
    NoRadiusDamage,
    ForceRadiusDamage,
    EagerMissiles,
    HalvesRange,
    NoThreshold,
    KeepsMeleeDistance,
    Boss,
    Map07Boss1,
    Map07Boss2,
    E1M8Boss,
    E2M8Boss,
    E3M8Boss,
    E4M6Boss,
    E4M8Boss,
    Rips,
    HeardEverywhere,
};
using ThingFlags = Flags<ThingFlag, std::uint64_t>;

inline constexpr int first_mbf21_flag = 32;

/// In the order of a patch's "ID24 Bits".
enum class Id24Flag : std::uint8_t { NeverRespawns, StaysInSingle, StaysInCoop, StaysInDeathmatch };

/// Tics that the screen flashes for.
inline constexpr int usual_pickup_flash = 6;
/// A dead monster respawns on a random number up to this.
inline constexpr int usual_respawn_dice = 4;

/// What ID24 adds to a thing's play. Earlier rules ignore it.
struct Id24Fields {
    Flags<Id24Flag> flags;
    std::optional<int> respawn_tics;  ///< In place of the skill's.
    int respawn_dice = usual_respawn_dice;
    Fixed self_damage_factor = 1_units;

    /// Unless it gives anything, the item goes by its sprite, and takes from here only a message or sound that is set.
    Pickup pickup{.less_when_dropped = true, .sound = SoundId::None};
    ItemType item_type = ItemType::None;  ///< Its contents are in `pickup`.
    int pickup_flash = usual_pickup_flash;
};

/// Things in the same group share an immunity. In `no_group`, each species is a group of its own.
inline constexpr int no_group = -1;
/// As a projectile group: not even the thing's own species is immune.
inline constexpr int never_immune = -2;

/// A run of map types that stand for one kind of thing, each with a number of its own.
struct MapTypeRun {
    int zero;  ///< The type that number 0 would have.
    int first, last;

    /// In maps whose things have arguments, this type takes its number from the first.
    constexpr int by_argument() const { return zero + last + 1; }
    constexpr bool has(int map_type) const { return number_of(map_type) || map_type == by_argument(); }
    constexpr std::optional<int> number_of(int map_type) const {
        return map_type >= zero + first && map_type <= zero + last ? std::optional(map_type - zero) : std::nullopt;
    }
};
inline constexpr MapTypeRun music_changer_types{.zero = 14100, .first = 0, .last = 64};
inline constexpr MapTypeRun ambient_sound_types{.zero = 14000, .first = 1, .last = 64};

/// Whether a map type is among those that ID24 keeps for id Software's own things: 0x9000 to 0xBFFF, taken as signed.
constexpr bool is_id24_map_type(int map_type) {
    return map_type >= -0x7000 && map_type < -0x4000;
}

struct Thing {
    ThingFlags flags;
    int health = 0;
    int speed = 0;        ///< Whole units a step for a monster; 16.16 units a tic for a missile.
    int fast_speed = -1;  ///< Replaces `speed` with fast monsters; -1 for none.
    Fixed radius, height;
    Fixed melee_range = 64_units;
    int mass = 0;
    int damage = 0;
    int reaction_time = 0;
    int pain_chance = 0;

    StateId spawn{}, see{}, pain{}, melee{}, missile{}, death{}, gib{}, raise{};
    SoundId see_sound{}, attack_sound{}, pain_sound{}, death_sound{}, active_sound{}, rip_sound{};
    ThingType drops{};

    int infighting_group = no_group;
    int projectile_group = no_group;
    int splash_group = no_group;

    int map_type = -1;
    int spawn_number = 0;              ///< What action specials such as Thing_Spawn know it by; 0 for none.
    bool translucent_in_boom = false;  ///< Cleared by a patch that sets the thing's flags.
    bool flags_patched = false;        ///< A patch set bits 0-31, so no version of Doom adjusts them.
    Name translation;                  ///< The lump that recolours it; empty for none.
    std::string name;                  ///< For people: "imp".
    std::string class_name;            ///< As UMAPINFO spells it: "DoomImp".
    Id24Fields id24;
};

struct State {
    int tics = -1;
    StateId next{};
    SpriteId sprite{};
    std::uint16_t frame = 0;  ///< 0 is A.
    Action action{};
    bool bright = false;
    bool halved_when_fast = false;
    std::uint8_t tranmap = 0;  ///< Which of `Definitions::tranmaps` makes it translucent, from 1; 0 for none.
    int reachable = 1;  ///< How many frames following `next` visits, this one included, before it meets one again.
    std::array<int, 2> misc{};
    std::array<int, 8> args{};  ///< As a patch wrote them, with the action's defaults for those left out.
    /// What the action takes `misc` or `args` to name. No action names two of a kind.
    StateId named_state{};
    ThingType named_thing{};
    SoundId named_sound{};
};

}  // namespace gehenna::defs
