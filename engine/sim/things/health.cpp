#include "sim/things/health.hpp"

#include <algorithm>

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/monsters/arch_vile.hpp"
#include "sim/physics/touches.hpp"
#include "sim/players/pickups.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

/// Up to the health that it started with.
void heal(Level& level, Actor& actor, int amount) {
    Player* player = level.player_of(actor);
    if (actor.health <= 0 || (player != nullptr && player->life == Life::Dead)) return;
    if (player != nullptr) {
        give_health(level, *player, amount);
    } else {
        actor.health = std::min(actor.health + amount, spawn_health(level, actor));
    }
}

void kill_every_monster(Level& level) {
    for_each_actor(level, [&](Actor& actor) {
        if (actor.is(Flag::CountsAsKill)) hurt(level, actor, {fatal_damage});
    });
}

void count_as_killed(Level& level, const Actor& monster) {
    Player& player = level.first_player();
    ++player.score.kills;
    // Level statistics must not count one that was killed before a second time.
    if (monster.marks.has(Mark::FromCube) || monster.health <= 0) ++player.surplus_kills;
}

}  // namespace

bool start(Level& level, const Activation& activation, defs::action::thing::DamageActivator action) {
    if (activation.actor == nullptr) return false;
    if (action.amount < 0) {
        heal(level, *activation.actor, -action.amount);
    } else {
        hurt(level, *activation.actor, {action.amount == 0 ? fatal_damage : action.amount});
    }
    return true;
}

bool start(Level& level, const Activation& activation, defs::action::thing::Damage action) {
    for_each_with_tid(level, action.tid, activation.actor, [&](Actor& victim) {
        if (!victim.is(Flag::Shootable)) return;
        if (action.amount > 0) return hurt(level, victim, {.amount = action.amount, .source = activation.actor});
        // dsda-doom heals the activator, not the thing that is named.
        heal(level, activation.actor != nullptr ? *activation.actor : victim, -action.amount);
    });
    return true;
}

bool start(Level& level, const Activation& activation, defs::action::thing::Heal action) {
    using defs::action::thing::Heal;
    if (activation.actor == nullptr) return false;
    Actor& actor = *activation.actor;
    if (action.limit == Heal::usual_limit || !actor.is_player()) {
        heal(level, actor, action.amount);
        return true;
    }
    const int limit = action.limit == Heal::soulsphere_limit ? level.defs().misc.max_soulsphere : action.limit;
    if (actor.health < limit) {
        actor.health += defs::scaled(action.amount, level.skill().health_factor);
        if (limit > 0) actor.health = std::min(actor.health, limit);
        level.player_of(actor)->health = actor.health;
    }
    return true;
}

bool start(Level& level, const Activation& activation, defs::action::thing::Destroy action) {
    const auto destroy = [&](Actor& victim) {
        if (!victim.is(Flag::Shootable) || victim.removed()) return;
        hurt(level, victim, {.amount = action.gibs ? fatal_damage : victim.health, .source = activation.actor});
    };
    if (action.tid != 0) {
        for_each_with_tid(level, action.tid, nullptr, [&](Actor& victim) {
            if (activation.tag == 0 || level.map().sectors[victim.sector].tag == activation.tag) destroy(victim);
        });
    } else if (activation.tag != 0) {
        for (const SectorId sector : level.index().sectors_tagged(activation.tag)) {
            for (const ActorId victim : actors_touching(level, sector)) destroy(level.actors[victim]);
        }
    } else {
        kill_every_monster(level);
    }
    return true;
}

bool start(Level& level, const Activation& activation, defs::action::thing::Remove action) {
    for_each_with_tid(level, action.tid, activation.actor, [&](Actor& actor) {
        if (actor.is_player() || actor.removed()) return;
        if (actor.is(Flag::CountsAsKill)) count_as_killed(level, actor);
        remove_actor(level, actor);
    });
    return true;
}

bool start(Level& level, const Activation& activation, defs::action::thing::Raise action) {
    bool any = false;
    for_each_with_tid(level, action.tid, activation.actor, [&](Actor& corpse) { any |= resurrect(level, corpse); });
    return any;
}

}  // namespace gehenna::sim
