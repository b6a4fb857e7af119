#include "sim/specials/activate.hpp"

#include <algorithm>
#include <array>

#include "sim/actors/actors.hpp"
#include "sim/specials/actions.hpp"
#include "sim/specials/locks.hpp"
#include "sim/specials/switches.hpp"

namespace gehenna::sim {
namespace {

using defs::LineOption;
using defs::LineSpecial;
using defs::Trigger;

bool is_missile_type(const Level& level, const Actor& actor) {
    return level.thing(actor).flags.has(Flag::Missile);
}

bool admits(Level& level, const LineSpecial& special, const Activator& activator, defs::Triggers event) {
    const bool lax = !special.triggers.has(event);
    if (lax && (!special.lax_triggers.has(event) || level.info().strict_monster_activation)) return false;
    if (activator.from_behind && special.is(LineOption::FrontOnly)) return false;
    const bool checks_range = special.is(LineOption::ChecksSwitchRange) || level.info().checks_switch_range;
    if (checks_range && special.origin == defs::Origin::Hexen && event.has(defs::use_triggers) &&
        !can_reach_switch(level, activator))
        return false;
    const bool heeds_secrecy =
        lax ? event.has({Trigger::MonsterUse, Trigger::MonsterPush}) : special.is(LineOption::SecretFromMonsters);
    if (heeds_secrecy && !activator.is_by_player() && level.line_flags(activator.line).has(map::LineFlag::Secret))
        return false;
    return !lacks_tag(level, special);
}

bool is_spent_regardless(const Level& level, const LineSpecial& special) {
    if (special.origin == defs::Origin::Hexen) return false;
    const bool shot = special.triggers.has(defs::impact_triggers);
    if (shot && special.is(LineOption::Repeats) && !special.is(LineOption::Generalized)) return true;
    return level.rules().failed_lines_are_spent && (shot || special.triggers.has(defs::cross_triggers));
}

/// dsda-doom uses up the masks of a special that sets and clears flags, so its line changes them only once. A map with
/// scripts, which dsda-doom does not run, was made for an engine without that bug.
void use_up_masks(Level& level, LineId line) {
    if (level.context.scripts != nullptr) return;
    defs::SpecialCall call = call_of(level, line);
    call.args[1] = call.args[2] = 0;
    set_line_special(level, line, call);
}

/// Performs the line's special, and then shows that it was used.
void set_off(Level& level, const LineSpecial& special, const Activator& activator) {
    if (!perform(level, special, activator) && !is_spent_regardless(level, special)) return;
    const LineId line = activator.line;
    if (!special.is(LineOption::Repeats)) {
        level.lines[line].special = 0;
    } else if (const auto* stairs = special.as<defs::action::Stairs>(); stairs != nullptr && stairs->alternates) {
        if (!special.is(LineOption::Manual) || level.rules().manual_stairs_alternate)
            set_line_special(level, line, defs::reversed_stairs(level.map().dialect, call_of(level, line)));
    } else if (special.as<defs::action::SetLineFlags>() || special.as<defs::action::SetSectorFlags>()) {
        use_up_masks(level, line);
    }
    if (special.is(LineOption::FlipsSwitch)) flip_switch(level, line, special.is(LineOption::Repeats));
}

/// Returns whether the activator is one who may, with the special's keys or without.
bool try_line(Level& level, const LineSpecial& special, const Activator& activator, defs::Triggers event) {
    if (!admits(level, special, activator, event) || !unlocks_line(level, activator.actor, special)) return false;
    if (unlocks(level, activator.actor, special)) set_off(level, special, activator);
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

defs::SpecialCall call_of(const Level& level, LineId line) {
    const defs::SpecialCall& changed = level.changed_specials[line];
    defs::SpecialCall call = changed.number != 0 ? changed : level.map().call_of(line);
    call.number = level.lines[line].special;
    return call;
}

LineSpecial special_of(const Level& level, LineId line) {
    const map::Map& map = level.map();
    if (level.lines[line].special == 0 && map.dialect == defs::Dialect::Doom) return {};
    const bool changed =
        level.lines[line].special != map.lines[line].special || level.changed_specials[line].number != 0;
    const LineSpecial special =
        changed ? defs::resolve_line_special(map.dialect, call_of(level, line), map.properties.lines[line].settings)
                : map.line_specials[line];
    return is_known(level, special) ? special : LineSpecial{};
}

bool can_be_crossed(const Level& level, const LineSpecial& special) {
    const bool broken = special.is(LineOption::Generalized) && special.as<defs::action::Crusher>() &&
                        !level.rules().crushers_can_be_walked;
    return special.triggers.has(defs::cross_triggers) && !broken;
}

void cross_line(Level& level, LineId line, Actor& actor, bool from_behind) {
    if (level.lines[line].special == 0) return;
    const LineSpecial special = special_of(level, line);
    const bool ignored = level.rules().missiles_trigger_lines
                             ? special.is(LineOption::AfterDoom12)
                             : special.is(LineOption::IgnoresOldMissiles) && is_old_missile(actor);
    if (ignored || !can_be_crossed(level, special)) return;
    const Trigger trigger = actor.is_player()                    ? Trigger::PlayerCross
                            : is_monster_type(level, actor.type) ? Trigger::MonsterCross
                            : is_missile_type(level, actor)      ? Trigger::MissileCross
                                                                 : Trigger::ObjectCross;
    try_line(level, special, {&actor, line, from_behind}, trigger);
}

void shoot_line(Level& level, LineId line, Actor& actor) {
    if (level.lines[line].special == 0) return;
    try_line(level, special_of(level, line), {&actor, line},
             actor.is_player() ? Trigger::PlayerImpact : Trigger::MonsterImpact);
}

bool use_line(Level& level, LineId line, Actor& actor, bool from_behind) {
    const LineSpecial special = special_of(level, line);
    const bool back_counts_as_front = level.rules().options.use_from_behind &&
                                      !(special.is(LineOption::Generalized) && special.is(LineOption::Manual));
    const bool is_back_use = from_behind && !back_counts_as_front;
    const Trigger trigger = !actor.is_player() ? Trigger::MonsterUse
                            : is_back_use      ? Trigger::PlayerUseBack
                                               : Trigger::PlayerUse;
    return try_line(level, special, {&actor, line, from_behind}, trigger);
}

void push_line(Level& level, LineId line, Actor& actor, bool from_behind) {
    if (level.lines[line].special == 0) return;
    const LineSpecial special = special_of(level, line);
    if (special.origin != defs::Origin::Hexen) return;
    if (actor.type == ThingType::Player || is_monster_type(level, actor.type)) {
        try_line(level, special, {&actor, line, from_behind},
                 actor.is_player() ? Trigger::PlayerPush : Trigger::MonsterPush);
    } else if (is_missile_type(level, actor)) {
        const bool by_shooter = level.info().shooters_activate_impact_lines && actor.target != ActorId::None;
        Actor& activator = by_shooter ? level.actors[actor.target] : actor;
        const bool by_monster = !activator.is_player() && !activator.is(Flag::Missile);
        try_line(level, special, {&activator, line, from_behind},
                 by_monster ? Trigger::MonsterImpact : Trigger::PlayerImpact);
    }
}

void damage_line(Level& level, LineId line, Actor* source, bool destroyed) {
    const LineSpecial special = special_of(level, line);
    const bool by_monster = source != nullptr && !source->is_player() && !source->is(Flag::Missile);
    if (by_monster && !special.is(LineOption::MonstersActivate) && level.info().strict_monster_activation) return;
    try_line(level, special, {source, line},
             destroyed ? defs::Triggers{Trigger::Damage, Trigger::Death} : Trigger::Damage);
}

void set_line_special(Level& level, LineId line, const defs::SpecialCall& call) {
    level.lines[line].special = call.number;
    level.changed_specials.set(line, call);
}

void force_line(Level& level, LineId line, Actor& actor) {
    const LineSpecial special = special_of(level, line);
    if (special.is_known() && !special.triggers.has(Trigger::LevelStart)) set_off(level, special, {&actor, line});
}

}  // namespace gehenna::sim
