#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/fields.hpp"
#include "core/flags.hpp"
#include "core/name.hpp"
#include "defs/dialect.hpp"
#include "defs/specials/actions.hpp"

namespace gehenna::defs {

using Args = std::array<int, 5>;

inline constexpr int first_id24_line = 2048, last_id24_line = 2098;
constexpr bool is_id24_line(int special) {
    return special >= first_id24_line && special <= last_id24_line;
}

/// A special as a map, a script or a level's definition writes it. Doom's tag is the first argument.
struct SpecialCall {
    int number = 0;
    Args args{};
    Name lump;  ///< For the few that take a song or a colormap in place of the first argument.

    bool operator==(const SpecialCall&) const = default;
    GEHENNA_FIELDS(number, args, lump)
};

/// An event that may set a line off.
enum class Trigger : std::uint8_t {
    PlayerCross,
    MonsterCross,
    MissileCross,
    ObjectCross,  ///< By anything else, such as a barrel.
    PlayerUse,
    PlayerUseBack,
    MonsterUse,
    PlayerPush,  ///< Walking into it.
    MonsterPush,
    PlayerImpact,  ///< A shot hits it.
    MonsterImpact,
    Damage,  ///< It loses health.
    Death,   ///< It loses the last of its health.
    LevelStart,
};
using Triggers = Flags<Trigger, std::uint16_t>;

inline constexpr Triggers cross_triggers{Trigger::PlayerCross, Trigger::MonsterCross, Trigger::MissileCross,
                                         Trigger::ObjectCross};
inline constexpr Triggers use_triggers{Trigger::PlayerUse, Trigger::PlayerUseBack, Trigger::MonsterUse};
inline constexpr Triggers push_triggers{Trigger::PlayerPush, Trigger::MonsterPush};
inline constexpr Triggers impact_triggers{Trigger::PlayerImpact, Trigger::MonsterImpact};
inline constexpr Triggers player_triggers{Trigger::PlayerCross, Trigger::PlayerUse, Trigger::PlayerUseBack,
                                          Trigger::PlayerPush, Trigger::PlayerImpact};
inline constexpr Triggers monster_triggers{Trigger::MonsterCross, Trigger::MonsterUse, Trigger::MonsterPush,
                                           Trigger::MonsterImpact};

/// A plain colour opens to its card or its skull.
enum class Lock : std::uint8_t {
    None,
    Blue,
    Yellow,
    Red,
    BlueCard,
    YellowCard,
    RedCard,
    BlueSkull,
    YellowSkull,
    RedSkull,
    AnyKey,
    EachColour,
    EveryKey,
    PlayersOnly,  ///< What a lock number with no meaning amounts to.
};

enum class LineOption : std::uint8_t {
    Repeats,
    Manual,       ///< Acts on the sector behind the line, not on tagged ones.
    FlipsSwitch,  ///< Shows the other picture of its switch texture.
    NeedsTag,     ///< A tag of 0 is a mistake, which Boom ignores and Doom applies to every untagged sector.
    IgnoredWithoutTag,
    Generalized,  ///< One of Boom's numbers that are made of their parameters.
    /// Monsters leave it alone if the line is flagged secret.
    SecretFromMonsters,
    /// Crossing it does nothing for the missiles of the first Doom, which are told by type.
    IgnoresOldMissiles,
    /// Nothing happens on crossing it in Doom 1.2.
    AfterDoom12,
    /// A monster that stays on lifts takes a sector with this line's id for one.
    MarksLift,
    MonstersActivate,  ///< Whatever sets it off for a player does for a monster.
    FrontOnly,
    ChecksSwitchRange,  ///< It cannot be used from above or below its switch.
    SpentAtStart,       ///< The line loses it once the level has started.
};
using LineOptions = Flags<LineOption>;

/// What a line says about its special, where the number does not.
struct LineSettings {
    Triggers triggers;
    LineOptions options;
    int lock_number = 0;

    bool operator==(const LineSettings&) const = default;
};

/// A special with its number resolved: what sets it off, what it does, and to what. The default does nothing.
struct LineSpecial {
    LineAction action;
    int tag = 0;
    Triggers triggers;
    /// Further ways for monsters, unless MAPINFO is strict about them. None uses or pushes a secret line.
    Triggers lax_triggers;
    LineOptions options;
    Lock lock = Lock::None;       ///< The special's own, which holds for scripts too.
    Lock line_lock = Lock::None;  ///< UDMF's `locknumber`.
    Origin origin = Origin::Doom;

    bool is(LineOptions any) const { return options.has(any); }
    /// The one to show on a map.
    Lock shown_lock() const { return lock != Lock::None ? lock : line_lock; }
    bool is_known() const { return !as<action::Nothing>(); }
    /// Its action, if that is an `Action`.
    template <class Action>
    const Action* as() const {
        return std::get_if<Action>(&action);
    }
    bool gives(action::Property property) const {
        return as<action::Property>() != nullptr && *as<action::Property>() == property;
    }
};

/// The one place where a line special's number is looked up. A map's lines are resolved as it loads.
LineSpecial resolve_line_special(Dialect dialect, const SpecialCall& call, const LineSettings& settings = {});

/// The number of an action special, such as 12 for "Door_Raise", whatever its case.
std::optional<int> find_action_special(std::string_view name);
/// Empty for an unknown number.
std::string_view action_special_name(int number);

/// For stairs that alternate: the same special, building the other way.
SpecialCall reversed_stairs(Dialect dialect, SpecialCall call);

/// Whether the tag names lines and not sectors.
bool tags_lines(const LineSpecial& special);

/// In plain words: "SR door: opens, waits 4.3 s and closes, fast; needs the blue key".
std::string describe(const LineSpecial& special);

}  // namespace gehenna::defs
