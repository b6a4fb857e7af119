#include "sim/actors/death.hpp"

#include "sim/actors/actors.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/scripts/scripts.hpp"
#include "sim/things/properties.hpp"
#include "sim/weapons/weapon.hpp"

namespace gehenna::sim {
namespace {

/// Who gets a kill that no player made.
Player* heir_to_kill(Level& level, const Actor& victim) {
    if (!level.settings().multiplayer) return level.players().data();
    if (!level.rules().stray_kills_are_shared || level.settings().deathmatch != Deathmatch::Off) return nullptr;
    const Actor* enemy = level.find(victim.last_enemy);
    if (enemy != nullptr && enemy->health > 0 && enemy->is_player()) return level.player_of(*enemy);
    int chosen = level.roll(Purpose::Friends, level.player_count());
    for (Player& player : level.players()) {
        if (player.present && --chosen == 0) return &player;
    }
    return nullptr;
}

/// Doom's co-op gives such a kill to nobody. dsda-doom's reports give it to the victim's last enemy, or the first
/// player.
void note_stray_kill(Level& level, const Actor& victim) {
    if (level.settings().deathmatch != Deathmatch::Off) return;
    const Actor* enemy = level.find(victim.last_enemy);
    const bool fought = enemy != nullptr && enemy->health > 0 && enemy->is_player();
    ++level.stray_kills[fought ? enemy->player : level.number_of(level.first_player())];
}

void score_kill(Level& level, const Actor& victim, const Actor* killer) {
    Player* player = killer != nullptr ? level.player_of(*killer) : nullptr;
    if (Player* credited = !victim.is(Flag::CountsAsKill) ? nullptr
                           : player != nullptr            ? player
                                                          : heir_to_kill(level, victim)) {
        ++credited->score.kills;
        if (victim.marks.has(Mark::FromCube)) ++credited->surplus_kills;
    } else if (victim.is(Flag::CountsAsKill) && !victim.marks.has(Mark::FromCube)) {
        note_stray_kill(level, victim);
    }
    if (killer == nullptr) player = level.player_of(victim);
    if (victim.is_player() && player != nullptr) ++player->frags[victim.player];
}

}  // namespace

void kill(Level& level, Actor& victim, Actor* killer) {
    victim.flags.remove({Flag::Shootable, Flag::Floats, Flag::Charging});
    if (victim.type != ThingType::LostSoul) victim.flags.remove(Flag::NoGravity);
    victim.flags.add({Flag::Corpse, Flag::DropsOff});
    victim.marks.remove(Mark::PassesOver);
    victim.height = victim.height >> 2;
    if (level.rules().dead_monsters_leave_teams) leave_team(level, victim);
    if (!level.thing_specials.empty()) run_death_special(level, victim, killer);
    score_kill(level, victim, killer);

    if (Player* player = level.player_of(victim)) {
        victim.flags.remove(Flag::Solid);
        player->life = Life::Dead;
        player->flying = false;
        lower_weapon(level, *player);
    }
    const defs::Thing& thing = level.thing(victim);
    set_state(level, victim,
              victim.health < -spawn_health(level, victim) && thing.gib != StateId::None ? thing.gib : thing.death);
    stagger(level, victim, Purpose::DeathTics);
    if (thing.drops != ThingType::None) spawn(level, thing.drops, victim.position, on_floor).flags.add(Flag::Dropped);
    run_scripts_of_type(level, victim.is_player() ? acs::ScriptType::Death : acs::ScriptType::Kill, &victim);
}

}  // namespace gehenna::sim
