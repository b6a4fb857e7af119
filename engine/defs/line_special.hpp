#pragma once

#include <array>
#include <string>

#include "core/fields.hpp"
#include "core/flags.hpp"
#include "defs/dialect.hpp"
#include "defs/specials/actions.hpp"

namespace gehenna::defs {

using Args = std::array<int, 5>;

/// A special as a map, a script or a level's definition writes it. Doom's tag is the first argument.
struct SpecialCall {
    int number = 0;
    Args args{};

    bool operator==(const SpecialCall&) const = default;
    GEHENNA_FIELDS(number, args)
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
};

enum class LineOption : std::uint8_t {
    Repeats,
    Manual,       ///< Acts on the sector behind the line, not on tagged ones.
    FlipsSwitch,  ///< Shows the other picture of its switch texture.
    NeedsTag,     ///< A tag of 0 is a mistake, which Boom ignores and Doom applies to every untagged sector.
    Generalized,  ///< One of Boom's numbers that are made of their parameters.
    /// Monsters leave it alone if the line is flagged secret.
    SecretFromMonsters,
    /// Crossing it does nothing for the missiles of the first Doom, which are told by type.
    IgnoresOldMissiles,
    /// Nothing happens on crossing it in Doom 1.2.
    AfterDoom12,
    /// A monster that stays on lifts takes a sector with this line's id for one.
    MarksLift,
};
using LineOptions = Flags<LineOption, std::uint16_t>;

/// A special with its number resolved: what sets it off, what it does, and to what. The default does nothing.
struct LineSpecial {
    LineAction action;
    int tag = 0;
    Triggers triggers;
    LineOptions options;
    Lock lock = Lock::None;
    Origin origin = Origin::Doom;

    bool is(LineOptions any) const { return options.has(any); }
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
LineSpecial resolve_line_special(Dialect dialect, const SpecialCall& call);

/// For stairs that alternate: the same special, building the other way.
SpecialCall reversed_stairs(Dialect dialect, SpecialCall call);

/// Whether the tag names lines and not sectors.
bool tags_lines(const LineSpecial& special);

/// In plain words: "SR door: opens, waits 4.3 s and closes, fast; needs the blue key".
std::string describe(const LineSpecial& special);

}  // namespace gehenna::defs
