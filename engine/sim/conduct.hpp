#pragma once

#include "core/fields.hpp"
#include "core/inventory.hpp"
#include "scene/command.hpp"

// What speedrunners' categories ask about a game, by dsda-doom's rules. None of it has any effect on play.

namespace gehenna::sim {

struct Actor;
struct Damage;
struct Level;

/// What any player has done or met since the game began.
struct Conduct {
    bool hurt_monster = false;  ///< Directly, or by a barrel. A telefrag does not count.
    bool was_hurt = false;
    bool was_attacked = false;        ///< Hurt by something other than the floor.
    bool outran_walking = false;      ///< Or strafed.
    bool outran_running = false;      ///< Which takes -turbo.
    bool fired_heavy_weapon = false;  ///< Any but the fist, the chainsaw and the pistol.
    bool respawned = false;
    bool met_monsters = false, met_weapons = false;  ///< Whether any has spawned.

    GEHENNA_FIELDS(hurt_monster, was_hurt, was_attacked, outran_walking, outran_running, fired_heavy_weapon, respawned,
                   met_monsters, met_weapons)
};

void note_command(Conduct& conduct, const scene::Command& command);
void note_shot(Conduct& conduct, Weapon weapon);
void note_spawn(Level& level, const Actor& actor);
/// Call it for damage that gets through, before it is dealt.
void note_damage(Level& level, Actor& victim, const Damage& damage);
/// A crusher's damage has no inflictor, like a floor's, and yet counts as an attack.
void note_crushing(Level& level, const Actor& victim);

}  // namespace gehenna::sim
