#include "sim/actors/damage.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/death.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/line_health.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/sight.hpp"

namespace gehenna::sim {
namespace {

void knock_back(Level& level, Actor& victim, const Damage& damage) {
    if (damage.inflictor == nullptr || victim.is(Flag::NoClip)) return;
    const Player* attacker = damage.source != nullptr ? level.player_of(*damage.source) : nullptr;
    if (attacker != nullptr && level.defs().weapons[attacker->weapon].flags.has(defs::WeaponFlag::NoThrust)) return;

    const int mass = level.thing(victim).mass;
    Angle away = angle_to(*damage.inflictor, victim);
    Fixed speed = mass == 0 ? Fixed{} : 1_units / 8 * damage.amount * 100 / mass;
    // One killed by a light blow from well below may pitch forward off its ledge.
    if (damage.amount < 40 && damage.amount > victim.health && victim.z - damage.inflictor->z > 64_units &&
        level.draw(Purpose::FallForward) % 2 == 1) {
        away += 180_degrees;
        speed = speed * 4;
    }
    thrust(victim, away, speed);
    unsettle(victim);
}

int absorbed_by_armor(Player& player, int amount) {
    if (player.armor_class == 0) return 0;
    const int absorbed = std::min(player.armor_class == 1 ? amount / 3 : amount / 2, player.armor);
    player.armor -= absorbed;
    if (player.armor == 0) player.armor_class = 0;
    return absorbed;
}

/// Lessens `damage` by the player's protection. Returns false if that stops it altogether.
bool hurt_player(Level& level, Player& player, const Actor& body, Damage& damage) {
    if (level.sector_play[body.sector].special.is(defs::SectorFlag::NeverKills))
        damage.amount = std::min(damage.amount, body.health - 1);
    if (player.god && !level.rules().god_mode_has_limits) return false;
    if (damage.amount < 1000 && (player.god || player.powers[Power::Invulnerability] != 0)) return false;
    damage.amount -= absorbed_by_armor(player, damage.amount);
    player.health = std::max(player.health - damage.amount, 0);
    player.attacker = id_of(damage.source);
    player.damage_flash = std::min(player.damage_flash + damage.amount, 100);
    return true;
}

/// For a thing that hurts itself, both its own factor and that of its missile count.
int self_damage(const Level& level, const Actor& victim, const Damage& damage) {
    const int amount = defs::scaled(damage.amount, level.thing(victim).id24.self_damage_factor);
    if (damage.inflictor == nullptr || damage.inflictor == &victim) return amount;
    return defs::scaled(amount, level.thing(*damage.inflictor).id24.self_damage_factor);
}

bool is_angered_by(const Level& level, const Actor& victim, const Actor& source) {
    if (source.is(Flag::DamageIgnored) || (&source == &victim && !level.rules().own_blast_angers)) return false;
    if (source.is_player() && level.is_tweaked(victim, Tweak::IgnoresPlayersAttacks)) return false;
    if (victim.grudge != 0 && !victim.is(Flag::NoThreshold)) return false;
    const int group = level.thing(victim).infighting_group;
    if (group != defs::no_group && group == level.thing(source).infighting_group) return false;
    return level.rules().options.monster_infighting || !same_side(victim, source);
}

void turn_on(Level& level, Actor& victim, const Actor& source) {
    const Actor* last = level.find(victim.last_enemy);
    if (last == nullptr || last->health <= 0 ||
        (level.rules().mbf_monsters ? same_side(victim, *last) && victim.target != source.id : !last->is_player())) {
        victim.last_enemy = victim.target;
    }
    victim.target = source.id;
    victim.grudge = full_grudge;
    const defs::Thing& thing = level.thing(victim);
    if (victim.state == thing.spawn && thing.see != StateId::None) set_state(level, victim, thing.see);
}

void react_to_damage(Level& level, Actor& victim, const Actor* source) {
    const defs::Thing& thing = level.thing(victim);
    const bool takes_sides = level.rules().mbf_monsters;
    if (takes_sides && victim.is_player()) victim.target = id_of(source);
    if (takes_sides && victim.health * 2 < spawn_health(level, victim)) call_for_help(level, victim);

    const bool flinches =
        !level.skill().no_pain && level.draw(Purpose::PainChance) < thing.pain_chance && !victim.is(Flag::Charging);
    if (flinches) {
        if (!takes_sides) victim.flags.add(Flag::JustHit);
        set_state(level, victim, thing.pain);
    }
    victim.reaction_time = 0;
    if (source != nullptr && is_angered_by(level, victim, *source)) turn_on(level, victim, *source);

    // A friend does not strike back at a friend that it was only following.
    const Actor* target = level.find(victim.target);
    if (flinches && takes_sides && (target == source || target == nullptr || !both_friends(victim, *target))) {
        victim.flags.add(Flag::JustHit);
    }
}

bool is_blast_proof(const Level& level, const Actor& victim, const Actor& spot) {
    const int group = level.thing(victim).splash_group;
    if (group != defs::no_group && group == level.thing(spot).splash_group) return true;
    if (!spot.is(Flag::Bounces))
        return victim.is({Flag::NoRadiusDamage, Flag::Boss}) && !spot.is(Flag::ForceRadiusDamage);
    // Grenades hurt even bosses, but a cyberdemon's spare its own kind.
    const Actor* source = level.find(level.scratch.blast.source);
    return victim.type == ThingType::Cyberdemon && source != nullptr && source->type == ThingType::Cyberdemon;
}

Fixed distance_from_blast(const Level& level, const Actor& victim, const Actor& spot) {
    const Vec2 gap = victim.position - spot.position;
    const Fixed across = std::max(std::max(abs(gap.x), abs(gap.y)) - victim.radius, Fixed{});
    if (!level.info().explosions_in_3d) return across;
    return rough_length({across, std::max({victim.z - spot.z, spot.z - victim.top(), Fixed{}})});
}

bool catch_in_blast(Level& level, Actor& victim) {
    const Blast& blast = level.scratch.blast;
    const Actor& spot = level.actors[blast.spot];
    if (!victim.is({Flag::Shootable, Flag::Bounces}) || is_blast_proof(level, victim, spot)) return true;
    const int distance = distance_from_blast(level, victim, spot).to_int();
    if (distance >= blast.reach || !can_see(level, victim, spot)) return true;
    const int amount = blast.damage_at(distance);
    hurt(level, victim, {amount, &spot, level.find(blast.source)});
    if (const int mass = level.thing(victim).mass; level.info().vertical_explosion_thrust && mass != 0) {
        const Angle rise = angle_of({distance_between(spot, victim), victim.z + victim.height / 2 - spot.z});
        victim.climb += 1_units / 8 * amount * 100 / mass * sin(rise);
    }
    return true;
}

}  // namespace

void hurt(Level& level, Actor& victim, Damage damage) {
    if (!victim.is({Flag::Shootable, Flag::Bounces}) || victim.health <= 0) return;
    if (victim.is(Flag::Charging)) halt(victim);
    if (victim.dormant) return;
    if (level.context.scripts != nullptr && damage.amount < fatal_damage) {
        if (victim.tweaks.has(Tweak::Invulnerable) || !victim.damage_factor) return;
        damage.amount = (Fixed{damage.amount} * victim.damage_factor).raw;
    }
    if ((damage.source == &victim || damage.inflictor == &victim) && level.rules().id24_features)
        damage.amount = self_damage(level, victim, damage);
    Player* player = level.player_of(victim);
    if (player != nullptr) damage.amount = defs::scaled(damage.amount, level.skill().damage_factor);
    knock_back(level, victim, damage);
    if (player != nullptr && !hurt_player(level, *player, victim, damage)) return;
    note_damage(level, victim, damage);
    victim.health -= damage.amount;
    victim.health <= 0 ? kill(level, victim, damage.source) : react_to_damage(level, victim, damage.source);
}

void blast(Level& level, const Actor& spot, const Actor* source, int damage, int reach) {
    level.scratch.blast = {spot.id, id_of(source), damage, reach};
    const CellRange cells = level.grid.cells_under(Box::around(spot.position, Fixed::from_int(reach)));
    // Row by row, unlike every other search.
    for (int row = cells.bottom; row <= cells.top; ++row) {
        all_actors_in(level, {cells.left, cells.right, row, row},
                      [&](Actor& victim) { return catch_in_blast(level, victim); });
    }
    blast_lines(level, cells);
}

}  // namespace gehenna::sim
