#include "sim/specials/activate.hpp"

#include <algorithm>
#include <array>

#include "sim/specials/actions.hpp"
#include "sim/specials/locks.hpp"
#include "sim/specials/switches.hpp"

namespace gehenna::sim {
namespace {

using defs::LineOption;
using defs::LineSpecial;
using defs::Trigger;

/// The line's special as it now is: nothing once it is spent, or if the rules lack it.
LineSpecial special_of(const Level& level, LineId line) {
    const int number = level.lines[line].special;
    if (number == 0) return {};
    const LineSpecial special = number == level.line(line).special
                                    ? level.map().line_specials[line]
                                    : defs::resolve_line_special(level.map().dialect, {number, {level.line(line).tag}});
    return is_known(level, special) ? special : LineSpecial{};
}

bool admits(const Level& level, const LineSpecial& special, const Activator& activator, Trigger trigger) {
    const bool hidden = !activator.is_by_player() && special.is(LineOption::SecretFromMonsters) &&
                        level.line(activator.line).flags.has(map::LineFlag::Secret);
    return special.triggers.has(trigger) && !hidden && !lacks_tag(level, special);
}

bool is_spent_regardless(const Level& level, const LineSpecial& special) {
    const bool shot = special.triggers.has(defs::impact_triggers);
    if (shot && special.is(LineOption::Repeats) && !special.is(LineOption::Generalized)) return true;
    return level.rules().failed_lines_are_spent && (shot || special.triggers.has(defs::cross_triggers));
}

/// Performs the line's special, and then shows that it was used.
void set_off(Level& level, const LineSpecial& special, const Activator& activator) {
    if (!perform(level, special, activator) && !is_spent_regardless(level, special)) return;
    int& number = level.lines[activator.line].special;
    if (!special.is(LineOption::Repeats)) {
        number = 0;
    } else if (const auto* stairs = special.as<defs::action::Stairs>(); stairs != nullptr && stairs->alternates) {
        number = defs::reversed_stairs(level.map().dialect, {number}).number;
    }
    if (special.is(LineOption::FlipsSwitch)) flip_switch(level, activator.line, special.is(LineOption::Repeats));
}

/// Returns whether the activator is one who may, with the keys or without.
bool try_line(Level& level, const LineSpecial& special, const Activator& activator, Trigger trigger) {
    if (!admits(level, special, activator, trigger)) return false;
    if (unlocks(level, *activator.actor, special)) set_off(level, special, activator);
    return true;
}

/// These are told by type, so the missiles that Doom II added do trigger lines.
bool is_old_missile(const Actor& actor) {
    using enum ThingType;
    constexpr std::array missiles{Rocket,        Plasma,          BfgBall,      ImpFireball, CacodemonFireball,
                                  BaronFireball, BetaPlasmaGreen, BetaPlasmaRed};
    return !actor.is_player() && std::find(missiles.begin(), missiles.end(), actor.type) != missiles.end();
}

}  // namespace

bool can_be_crossed(const Level& level, const LineSpecial& special) {
    const bool broken = special.is(LineOption::Generalized) && special.as<defs::action::Crusher>() &&
                        !level.rules().crushers_can_be_walked;
    return special.triggers.has(defs::cross_triggers) && !broken;
}

void cross_line(Level& level, LineId line, Actor& actor, bool from_behind) {
    const LineSpecial special = special_of(level, line);
    const bool ignored = level.rules().missiles_trigger_lines
                             ? special.is(LineOption::AfterDoom12)
                             : special.is(LineOption::IgnoresOldMissiles) && is_old_missile(actor);
    if (ignored || !can_be_crossed(level, special)) return;
    try_line(level, special, {&actor, line, from_behind},
             actor.is_player() ? Trigger::PlayerCross : Trigger::MonsterCross);
}

void shoot_line(Level& level, LineId line, Actor& actor) {
    try_line(level, special_of(level, line), {&actor, line},
             actor.is_player() ? Trigger::PlayerImpact : Trigger::MonsterImpact);
}

bool use_line(Level& level, LineId line, Actor& actor, bool from_behind) {
    const bool is_back_use = from_behind && !level.rules().options.use_from_behind;
    const Trigger trigger = !actor.is_player() ? Trigger::MonsterUse
                            : is_back_use      ? Trigger::PlayerUseBack
                                               : Trigger::PlayerUse;
    return try_line(level, special_of(level, line), {&actor, line, from_behind}, trigger);
}

void force_line(Level& level, LineId line, Actor& actor) {
    const LineSpecial special = special_of(level, line);
    if (special.is_known() && !special.triggers.has(Trigger::LevelStart)) set_off(level, special, {&actor, line});
}

}  // namespace gehenna::sim
