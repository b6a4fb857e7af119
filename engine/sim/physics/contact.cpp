#include "sim/physics/contact.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/actors/impacts.hpp"
#include "sim/players/pickups.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

bool level_with(const Actor& a, const Actor& b) {
    return a.z <= b.top() && a.top() >= b.z;
}

bool is_clear_above_or_below(const Level& level, const Actor& mover, const Actor& other) {
    return level.has_action_specials() ? mover.z >= other.top() || mover.top() <= other.z : !level_with(mover, other);
}

/// A touchy thing dies at the touch of anything solid but its own kind.
bool detonates(const Level& level, const Actor& mover, const Actor& touchy) {
    const auto is_pair = [&](ThingType a, ThingType b) { return mover.type == a && touchy.type == b; };
    const bool kin = (mover.type == touchy.type && mover.type != ThingType::Player) ||
                     is_pair(ThingType::PainElemental, ThingType::LostSoul) ||
                     is_pair(ThingType::LostSoul, ThingType::PainElemental);
    return mover.is(Flag::Solid) && touchy.health > 0 && is_primed(level, touchy) && !kin && level_with(mover, touchy);
}

void hit_with_charge(Level& level, Actor& soul, Actor& victim) {
    const int amount = level.roll(Purpose::SoulSlam, 8) * level.thing(soul).damage;
    hurt(level, victim, {amount, &soul, &soul});
    // If the victim woke and moved, the probe now names it, and it is the one that stops.
    Actor& stopped = level.actors[level.scratch.probe.actor];
    stop_charging(level, stopped);
}

bool shares_projectile_group(const Level& level, const Actor& owner, const Actor& victim) {
    const int group = level.thing(victim).projectile_group;
    if (group == defs::never_immune) return false;
    return group == defs::no_group ? owner.type == victim.type : group == level.thing(owner).projectile_group;
}

bool rebounds_from(Actor& ball, const Actor& other) {
    if (!other.is(Flag::Solid)) return false;
    ball.velocity = ball.is(Flag::NoGravity) ? -ball.velocity : -ball.velocity >> 2;
    return true;
}

void rip(Level& level, Actor& missile, Actor& victim) {
    const int amount = (level.roll(Purpose::Mbf21, 4) + 1) * level.thing(missile).damage;
    if (!victim.is(Flag::NoBlood)) spawn_blood(level, missile.position, missile.z, amount);
    play_sound(level, level.thing(missile).rip_sound, missile);
    hurt(level, victim, {amount, &missile, level.find(missile.target)});
    level.scratch.probe.special_count = 0;
}

bool missile_passes(Level& level, Actor& missile, Actor& other) {
    if (!level_with(missile, other) || missile.target == other.id) return true;
    Actor* owner = level.find(missile.target);
    if (owner != nullptr && shares_projectile_group(level, *owner, other) && other.type != ThingType::Player &&
        !level.defs().misc.species_infight) {
        return false;
    }
    if (!missile.is(Flag::Missile)) return !rebounds_from(missile, other);
    if (!other.is(Flag::Shootable)) return !other.is(Flag::Solid);
    if (missile.is(Flag::Rips)) {
        rip(level, missile, other);
        return true;
    }
    hurt(level, other, {level.roll(Purpose::MissileDamage, 8) * level.thing(missile).damage, &missile, owner});
    return false;
}

}  // namespace

bool passes_actor(Level& level, Actor& other) {
    const Probe& probe = level.scratch.probe;
    Actor& mover = level.actors[probe.actor];
    if (other.is(Flag::Touchy) && detonates(level, mover, other)) {
        hurt(level, other, {other.health});
        return true;
    }
    if (mover.marks.has(Mark::PassesOver) && !other.is(Flag::Item) && is_clear_above_or_below(level, mover, other))
        return true;
    if (mover.is(Flag::Charging)) {
        hit_with_charge(level, mover, other);
        return false;
    }
    if (mover.is(Flag::Missile) || (mover.is(Flag::Bounces) && !mover.is(Flag::Solid))) {
        return missile_passes(level, mover, other);
    }
    const bool solid = other.is(Flag::Solid);
    if (other.is(Flag::Item)) {
        if (probe.picks_up) touch_item(level, mover, other);
        return !solid;
    }
    return !solid || (level.rules().ghosts_pass_through && (other.is(Flag::NoClip) || !mover.is(Flag::Solid)));
}

}  // namespace gehenna::sim
