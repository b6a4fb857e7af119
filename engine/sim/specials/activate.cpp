#include "sim/specials/activate.hpp"

#include "core/overloaded.hpp"
#include "sim/specials/ceilings.hpp"
#include "sim/specials/doors.hpp"
#include "sim/specials/floors.hpp"
#include "sim/specials/lifts.hpp"
#include "sim/specials/lights.hpp"
#include "sim/specials/locks.hpp"
#include "sim/specials/stairs.hpp"
#include "sim/specials/switches.hpp"
#include "sim/specials/teleports.hpp"

namespace gehenna::sim {
namespace {

using defs::LineSpecial;
using defs::Trigger;

template <class Action>
bool does(const LineSpecial& special) {
    return std::holds_alternative<Action>(special.action);
}

bool leave_level(Level& level, const Actor& actor, defs::action::Exit exit) {
    const Player* player = level.player_of(actor);
    if (player != nullptr && player->health <= 0 && !level.rules().dead_players_exit) return false;
    level.exit = exit.secret ? Exit::Secret : Exit::Normal;
    return true;
}

/// Returns whether anything came of it.
bool perform(Level& level, const LineSpecial& special, Activation activation) {
    activation.manual = special.trigger == Trigger::Manual;
    activation.generalized = special.generalized;
    return std::visit(Overloaded{
                          [&](const auto& action) { return start(level, activation, action); },
                          [&](defs::action::Exit exit) { return leave_level(level, activation.actor, exit); },
                          [](defs::action::Scroll) { return false; },
                          [](defs::action::Property) { return false; },
                      },
                      special.action);
}

bool admits(const Level& level, const LineSpecial& special, LineId line, const Actor& actor) {
    if (actor.is_player()) return special.activators != defs::Activators::Monsters;
    const bool heeds_secrecy = special.generalized
                                   ? does<defs::action::Door>(special)
                                   : special.trigger == Trigger::Switch || special.trigger == Trigger::Manual;
    return special.activators != defs::Activators::Players &&
           !(heeds_secrecy && level.line(line).flags.has(map::LineFlag::Secret));
}

bool lacks_tag(const Level& level, const LineSpecial& special, int tag) {
    return tag == 0 && defs::needs_tag(special) && (special.generalized || !level.rules().zero_tags_act);
}

bool is_spent_regardless(const Level& level, const LineSpecial& special) {
    if (special.trigger == Trigger::Shoot && special.repeats && !special.generalized) return true;
    return level.rules().failed_lines_are_spent &&
           (special.trigger == Trigger::Walk || special.trigger == Trigger::Shoot);
}

/// Performs the line's special, and then shows that it was used.
void set_off(Level& level, const LineSpecial& special, LineId line, Actor& actor, bool from_behind) {
    const bool worked = perform(level, special, {line, level.line(line).tag, actor, from_behind});
    if (!worked && !is_spent_regardless(level, special)) return;
    int& number = level.lines[line].special;
    if (!special.repeats) {
        number = 0;
    } else if (special.generalized && does<defs::action::Stairs>(special) && special.trigger != Trigger::Manual) {
        number ^= defs::stair_direction_bit;
    }
    if (special.trigger == Trigger::Switch || special.trigger == Trigger::Shoot)
        flip_switch(level, line, special.repeats);
}

/// Returns whether `actor` is one who may, with the keys or without.
bool try_line(Level& level, const LineSpecial& special, LineId line, Actor& actor, bool from_behind) {
    if (!admits(level, special, line, actor) || lacks_tag(level, special, level.line(line).tag)) return false;
    if (unlocks(level, actor, special)) set_off(level, special, line, actor, from_behind);
    return true;
}

/// These are told by type, so the missiles that Doom II added do trigger lines.
bool passes_unnoticed(const Actor& actor) {
    using enum ThingType;
    constexpr std::array missiles{Rocket,        Plasma,          BfgBall,      ImpFireball, CacodemonFireball,
                                  BaronFireball, BetaPlasmaGreen, BetaPlasmaRed};
    return !actor.is_player() && std::find(missiles.begin(), missiles.end(), actor.type) != missiles.end();
}

bool can_be_walked(const Level& level, const LineSpecial& special) {
    const bool broken =
        special.generalized && does<defs::action::Crusher>(special) && !level.rules().crushers_can_be_walked;
    return special.trigger == Trigger::Walk && !broken;
}

}  // namespace

std::optional<LineSpecial> known_special(const Level& level, int number) {
    if (number == 0) return std::nullopt;
    const std::optional<LineSpecial> special = defs::find_line_special(number);
    if (!special || special->origin == defs::Origin::Doom) return special;
    // MBF's are all skies, which change nothing in play.
    const bool known =
        special->origin == defs::Origin::Mbf21 ? level.rules().mbf21_features : level.rules().boom_specials;
    return known ? special : std::nullopt;
}

void cross_line(Level& level, LineId line, Actor& actor, bool from_behind) {
    const int number = level.lines[line].special;
    if (level.rules().missiles_trigger_lines ? number > 98 && number != 104 : passes_unnoticed(actor)) return;
    const std::optional<LineSpecial> special = known_special(level, number);
    if (special && can_be_walked(level, *special)) try_line(level, *special, line, actor, from_behind);
}

void shoot_line(Level& level, LineId line, Actor& actor) {
    const std::optional<LineSpecial> special = known_special(level, level.lines[line].special);
    if (special && special->trigger == Trigger::Shoot) try_line(level, *special, line, actor, false);
}

bool use_line(Level& level, LineId line, Actor& actor, bool from_behind) {
    const std::optional<LineSpecial> special = known_special(level, level.lines[line].special);
    if (from_behind || !special || (special->trigger != Trigger::Switch && special->trigger != Trigger::Manual))
        return false;
    return try_line(level, *special, line, actor, false);
}

void force_line(Level& level, LineId line, Actor& actor) {
    const std::optional<LineSpecial> special = known_special(level, level.lines[line].special);
    if (special && special->trigger != Trigger::Always) set_off(level, *special, line, actor, false);
}

void run_for_boss(Level& level, int number, int tag, Actor& boss) {
    const std::optional<LineSpecial> special = known_special(level, number);
    if (!special || special->trigger == Trigger::Manual || special->lock != defs::Lock::None) return;
    if (!does<defs::action::Teleport>(*special) && !lacks_tag(level, *special, tag))
        perform(level, *special, {LineId{0}, tag, boss});
}

void run_line_effect(Level& level, int number, int tag, Actor& actor) {
    const std::optional<LineSpecial> special = known_special(level, number);
    if (!special || actor.marks.has(Mark::LineEffectSpent) || special->lock != defs::Lock::None) return;
    // Using any of the fixed numbers counts as done, so of the walk types only generalized ones are ever reached.
    const bool reached = special->trigger == Trigger::Switch || special->trigger == Trigger::Manual ||
                         (special->generalized && can_be_walked(level, *special));
    if (!reached || lacks_tag(level, *special, tag)) return;
    if (perform(level, *special, {LineId{0}, tag, actor}) && !special->repeats) actor.marks.add(Mark::LineEffectSpent);
}

}  // namespace gehenna::sim
