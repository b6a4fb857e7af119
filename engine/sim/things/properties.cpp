#include "sim/things/properties.hpp"

#include <fmt/core.h>

#include "sim/physics/touches.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/actions.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

/// One death may cause the next, and each link of such a chain takes some of the stack.
constexpr int deepest_special_chain = 200;

void run_thing_special(Level& level, const Actor& owner, Actor* activator) {
    const defs::SpecialCall call = level.thing_specials[owner.number];
    if (call.number == 0) return;
    if (level.work.special_depth == deepest_special_chain) {
        level.report.problems.push_back(
            {Severity::Warning, level.map().place.at(fmt::format("thing {}", owner.map_thing)),
             fmt::format("over {} thing specials set each other off at once", deepest_special_chain),
             "its special does not run"});
        return;
    }
    ++level.work.special_depth;
    execute_special(level, call, {activator});
    --level.work.special_depth;
}

}  // namespace

void apply_thing_properties(Level& level, Actor& actor, const map::ThingProperties& properties) {
    actor.health =
        properties.health.raw < 0 ? (-properties.health).to_int() : (Fixed{actor.health} * properties.health).raw;
    actor.gravity = properties.gravity.raw < 0 ? -properties.gravity : actor.gravity * properties.gravity;
    actor.opacity = Opacity::from_alpha(properties.alpha);
    set_tid(level, actor, properties.id);
    level.thing_specials.set(actor.number, properties.call);
    if (properties.translucent) actor.flags.add(Flag::Translucent);
    if (properties.invisible) {
        drop_touches(level, actor);
        actor.flags.add(Flag::NoSector);
    }
    actor.counts_as_secret = properties.counts_as_secret;
    if (actor.counts_as_secret) ++level.totals.secrets;
    set_dormant(actor, properties.dormant);
}

void set_dormant(Actor& actor, bool dormant) {
    if (actor.dormant == dormant) return;
    actor.dormant = dormant;
    actor.tics = dormant ? -1 : 1;
}

void run_death_special(Level& level, Actor& victim, Actor* killer) {
    run_thing_special(level, victim, level.info().killers_activate_death_specials ? killer : &victim);
}

void run_pickup_special(Level& level, const Actor& item, Player& player) {
    run_thing_special(level, item, &level.actors[player.body]);
    if (!item.counts_as_secret) return;
    ++player.score.secrets;
    tell(level, player, "SECRETFOUND");
}

}  // namespace gehenna::sim
