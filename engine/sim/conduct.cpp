#include "sim/conduct.hpp"

#include <algorithm>
#include <cstdlib>

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/play.hpp"
#include "sim/players/pickups.hpp"

namespace gehenna::sim {
namespace {

bool is_weapon_pickup(const Level& level, const Actor& actor) {
    const defs::Pickup* pickup = pickup_of(level, level.thing(actor), level.state_of(actor).sprite);
    return pickup != nullptr && pickup->weapon != Weapon::None;
}

}  // namespace

void note_command(Conduct& conduct, const scene::Command& command) {
    constexpr int walking_speed = 25, running_speed = 50;
    conduct.outran_walking |= command.strafe != 0 || std::abs(command.forward) > walking_speed;
    conduct.outran_running |= std::max(std::abs(command.strafe), std::abs(command.forward)) > running_speed;
}

void note_shot(Conduct& conduct, Weapon weapon) {
    conduct.fired_heavy_weapon |= weapon != Weapon::Fist && weapon != Weapon::Chainsaw && weapon != Weapon::Pistol;
}

void note_spawn(Level& level, const Actor& actor) {
    Conduct& conduct = level.carried.conduct;
    conduct.met_monsters |= is_monster(actor) || actor.type == ThingType::BossBrain;
    conduct.met_weapons = conduct.met_weapons || is_weapon_pickup(level, actor);
}

void note_damage(Level& level, Actor& victim, const Damage& damage) {
    Conduct& conduct = level.carried.conduct;
    if (victim.is_player()) {
        conduct.was_hurt = true;
        conduct.was_attacked |= damage.inflictor != nullptr;
        return;
    }
    const bool by_player = (damage.source != nullptr && damage.source->is_player()) ||
                           (damage.inflictor != nullptr && damage.inflictor->set_off_by_player);
    if (!by_player || damage.amount == fatal_damage) return;
    (victim.type == ThingType::Barrel ? victim.set_off_by_player : conduct.hurt_monster) = true;
}

void note_crushing(Level& level, const Actor& victim) {
    const Player* player = level.player_of(victim);
    if (player == nullptr || player->god || player->powers[Power::Invulnerability] != 0) return;
    level.carried.conduct.was_attacked = true;
}

Leftovers count_leftovers(const Level& level) {
    Leftovers left;
    for_each_actor(level, [&](const Actor& actor) {
        const bool counts = actor.is(Flag::CountsAsKill) && !actor.is(Flag::Friend) && !actor.marks.has(Mark::FromCube);
        left.monsters += counts && actor.health > 0 ? 1 : 0;
        left.weapons += is_weapon_pickup(level, actor) ? 1 : 0;
    });
    return left;
}

}  // namespace gehenna::sim
