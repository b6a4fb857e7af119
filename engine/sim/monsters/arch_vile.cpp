#include "sim/monsters/arch_vile.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/monsters/attacks.hpp"
#include "sim/monsters/chase.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/monsters/walking.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/sight.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

constexpr Fixed fire_distance = 24_units;

/// A ghost is what Doom makes of a crushed corpse, by scaling up a height of 0.
void restore_size(Level& level, Actor& corpse, bool as_ghost) {
    if (as_ghost) {
        corpse.height = corpse.height << 2;
    } else {
        corpse.height = level.thing(corpse).height;
        set_radius(level, corpse, level.thing(corpse).radius);
    }
}

bool has_room_to_rise(Level& level, Actor& corpse, bool as_ghost) {
    const Fixed height = corpse.height;
    const Fixed radius = corpse.radius;
    corpse.velocity = {};
    restore_size(level, corpse, as_ghost);
    if (!as_ghost) corpse.flags.add(Flag::Solid);
    const bool fits = check_position(level, corpse, corpse.position);
    if (!as_ghost) corpse.flags.remove(Flag::Solid);
    corpse.height = height;
    set_radius(level, corpse, radius);
    return fits;
}

Actor* find_corpse(Level& level, Vec2 spot, Fixed radius) {
    Actor* found = nullptr;
    all_actors_near(level, Box::around(spot, widest_radius), [&](Actor& corpse) {
        if (!corpse.is(Flag::Corpse) || corpse.tics != -1) return true;
        const defs::Thing& thing = level.thing(corpse);
        const Vec2 gap = corpse.position - spot;
        if (thing.raise == StateId::None || std::max(abs(gap.x), abs(gap.y)) > thing.radius + radius) return true;
        if (has_room_to_rise(level, corpse, level.rules().raises_ghosts)) found = &corpse;
        return found == nullptr;
    });
    return found;
}

void take_back_kill(Level& level, Actor& raised, const Actor* healer) {
    if (healer != nullptr && healer->marks.has(Mark::FromCube)) raised.marks.add(Mark::FromCube);
    if (!raised.is(Flag::CountsAsKill) || raised.is(Flag::Friend) || raised.marks.has(Mark::FromCube)) return;
    const auto scorer = std::find_if(level.players().begin(), level.players().end(),
                                     [](const Player& player) { return player.score.kills > 0; });
    if (scorer != level.players().end()) ++scorer->surplus_kills;
}

/// With no healer, it is on the side that its type is.
void raise_corpse(Level& level, Actor& corpse, const Actor* healer) {
    constexpr std::uint64_t first_bits = 0xFFFFFFFF;
    set_state(level, corpse, level.thing(corpse).raise);
    restore_size(level, corpse, healer != nullptr && level.rules().raises_ghosts);
    const defs::ThingFlags flags =
        level.rules().raising_restores_mbf_flags ? level.thing(corpse).flags : flags_of(level, corpse.type);
    // MBF21's flags stay as the dead one had them.
    corpse.flags.bits = (corpse.flags.bits & ~first_bits) | (flags.bits & first_bits);
    if (healer != nullptr) take_side_of(corpse, *healer);
    corpse.health = spawn_health(level, corpse);
    corpse.target = ActorId::None;
    if (level.rules().mbf_monsters) corpse.last_enemy = ActorId::None;
    join_team(level, corpse);
    take_back_kill(level, corpse, healer);
}

}  // namespace

void heal_or_chase(Level& level, Actor& healer, Fixed radius, StateId healing, SoundId sound) {
    Actor* corpse = healer.heading == Heading::None
                        ? nullptr
                        : find_corpse(level, healer.position + stride_of(level, healer), radius);
    if (corpse == nullptr) return chase(level, healer);
    const ActorId enemy = std::exchange(healer.target, corpse->id);
    face_target(level, healer);
    healer.target = enemy;
    set_state(level, healer, healing);
    play_sound(level, sound, *corpse);
    raise_corpse(level, *corpse, &healer);
}

bool resurrect(Level& level, Actor& corpse) {
    if (!corpse.is(Flag::Corpse) || corpse.removed() || level.thing(corpse).raise == StateId::None) return false;
    const defs::ThingFlags flags = corpse.flags;
    const bool fits = has_room_to_rise(level, corpse, /*as_ghost=*/false);
    corpse.flags = flags;
    if (!fits) return false;
    play_sound(level, SoundId::Gib, corpse);
    raise_corpse(level, corpse, nullptr);
    return true;
}

void summon_fire(Level& level, Actor& vile) {
    const Actor* victim = level.find(vile.target);
    if (victim == nullptr) return;
    face_target(level, vile);
    const Vec2 spot{victim->position.x, level.rules().fire_starts_misplaced ? victim->position.x : victim->position.y};
    Actor& fire = spawn(level, ThingType::ArchVileFire, spot, victim->z);
    vile.tracer = fire.id;
    fire.target = vile.id;
    fire.tracer = victim->id;
    follow_victim(level, fire);
}

void follow_victim(Level& level, Actor& fire) {
    const Actor* victim = level.find(fire.tracer);
    const Actor* vile = level.find(fire.target);
    if (victim == nullptr || vile == nullptr || !can_see(level, *vile, *victim)) return;
    fire.z = victim->z;
    place(level, fire, victim->position + direction(victim->angle) * fire_distance);
}

void detonate_fire(Level& level, Actor& vile) {
    Actor* victim = level.find(vile.target);
    if (victim == nullptr) return;
    face_target(level, vile);
    if (!can_see(level, vile, *victim)) return;
    play_sound(level, SoundId::Explosion, vile);
    hurt(level, *victim, {20, &vile, &vile});
    if (const int mass = level.thing(*victim).mass; mass != 0) victim->climb = 1000_units / mass;

    Actor* fire = level.find(vile.tracer);
    if (fire == nullptr) return;
    // It stays listed where it was, and sight from it starts in that sector.
    shift(level, *fire, victim->position - direction(vile.angle) * fire_distance);
    blast(level, *fire, &vile, 70, 70);
}

}  // namespace gehenna::sim
