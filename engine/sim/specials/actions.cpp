#include "sim/specials/actions.hpp"

#include "core/overloaded.hpp"
#include "sim/polyobjects/movers.hpp"
#include "sim/scripts/scripts.hpp"
#include "sim/specials/activate.hpp"
#include "sim/specials/ceilings.hpp"
#include "sim/specials/doors.hpp"
#include "sim/specials/exits.hpp"
#include "sim/specials/floors.hpp"
#include "sim/specials/hexen_lights.hpp"
#include "sim/specials/lifts.hpp"
#include "sim/specials/lights.hpp"
#include "sim/specials/locks.hpp"
#include "sim/specials/pillars.hpp"
#include "sim/specials/scrollers.hpp"
#include "sim/specials/setters.hpp"
#include "sim/specials/stairs.hpp"
#include "sim/specials/teleports.hpp"
#include "sim/specials/waggles.hpp"
#include "sim/things/actions.hpp"

namespace gehenna::sim {
namespace {

/// The original ran these specials on a copy of line 0, whose front sector is then the model for changes of flat.
constexpr LineId stand_in_line{0};

}  // namespace

bool is_known(const Level& level, const defs::LineSpecial& special) {
    if (special.origin == defs::Origin::Doom || special.origin == defs::Origin::Hexen) return true;
    if (special.origin == defs::Origin::Id24 && special.as<defs::action::Exit>()) return level.rules().id24_features;
    // MBF's and the rest of ID24's are only seen or heard, and change nothing in play.
    return special.origin == defs::Origin::Mbf21 ? level.rules().mbf21_features : level.rules().boom_specials;
}

bool lacks_tag(const Level& level, const defs::LineSpecial& special) {
    return special.tag == 0 && special.is(defs::LineOption::NeedsTag) &&
           (special.is(defs::LineOption::Generalized) || !level.rules().zero_tags_act);
}

bool perform(Level& level, const defs::LineSpecial& special, const Activator& activator) {
    if (special.tag == 0 && special.is(defs::LineOption::IgnoredWithoutTag)) return false;
    Activation activation{activator};
    activation.tag = special.tag;
    activation.manual = special.is(defs::LineOption::Manual);
    activation.generalized = special.is(defs::LineOption::Generalized);
    activation.hexen = special.origin == defs::Origin::Hexen;
    activation.pushed = special.triggers.has(defs::push_triggers);
    return std::visit(Overloaded{
                          [&](const auto& action) { return start(level, activation, action); },
                          [](defs::action::Nothing) { return false; },
                          // These act only as the level starts.
                          [](const defs::action::Scroll&) { return false; },
                          [](defs::action::CopyScroll) { return false; },
                          [](defs::action::AlignFlats) { return false; },
                          [](defs::action::Friction) { return false; },
                          [](const defs::action::Push&) { return false; },
                          [](defs::action::Translucent) { return false; },
                          [](defs::action::Property) { return false; },
                      },
                      special.action);
}

bool execute_special(Level& level, const defs::SpecialCall& call, const Activator& activator) {
    const defs::LineSettings settings =
        activator.line == LineId::None ? defs::LineSettings{} : level.map().properties.lines[activator.line].settings;
    const defs::LineSpecial special = defs::resolve_line_special(defs::Dialect::Hexen, call, settings);
    return unlocks(level, activator.actor, special) && perform(level, special, activator);
}

void run_for_boss(Level& level, int number, int tag, Actor& boss) {
    const defs::LineSpecial special = defs::resolve_line_special(defs::Dialect::Doom, {number, {tag}});
    if (!is_known(level, special) || special.is(defs::LineOption::Manual) || special.lock != defs::Lock::None) return;
    if (!special.as<defs::action::Teleport>() && !lacks_tag(level, special))
        perform(level, special, {&boss, stand_in_line});
}

void run_line_effect(Level& level, int number, int tag, Actor& actor) {
    const defs::LineSpecial special = defs::resolve_line_special(defs::Dialect::Doom, {number, {tag}});
    if (!is_known(level, special) || actor.marks.has(Mark::LineEffectSpent) || special.lock != defs::Lock::None) return;
    // Using any of the fixed numbers counts as done, so of the walk types only generalized ones are ever reached.
    const bool reached = special.triggers.has(defs::use_triggers) ||
                         (special.is(defs::LineOption::Generalized) && can_be_crossed(level, special));
    if (!reached || lacks_tag(level, special)) return;
    if (perform(level, special, {&actor, stand_in_line}) && !special.is(defs::LineOption::Repeats))
        actor.marks.add(Mark::LineEffectSpent);
}

}  // namespace gehenna::sim
