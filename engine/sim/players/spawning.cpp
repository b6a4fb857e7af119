#include "sim/players/spawning.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/map_things.hpp"
#include "sim/actors/respawn.hpp"
#include "sim/overflows/overflows.hpp"
#include "sim/physics/middle_textures.hpp"
#include "sim/physics/move.hpp"
#include "sim/play.hpp"
#include "sim/weapons/ammo.hpp"
#include "sim/weapons/choice.hpp"
#include "sim/weapons/weapon.hpp"

namespace gehenna::sim {
namespace {

constexpr std::size_t most_player_corpses = 32;
constexpr int deathmatch_start_attempts = 20;
constexpr int fog_distance = 20;  ///< In units, ahead of a player who respawns.

void give_starting_weapons(const Level& level, Player& player) {
    for (const Weapon weapon : weapon_types(level)) {
        const defs::WeaponChoice& choice = choice_of(level, level.defs().weapons[weapon]);
        player.weapons[weapon] = choice.owned_at_start;
        if (choice.raised_at_start) player.weapon = weapon;
    }
    for (const Ammo ammo : ammo_types(level)) {
        player.ammo[ammo] = supply_of(level, ammo).initial;
        player.capacity[ammo] = level.defs().ammo[ammo].capacity;
    }
}

Player reborn(const Level& level, const Player& old) {
    // The buttons count as held, so that the press that revived the player does nothing more.
    Player player{.present = true,
                  .health = level.defs().misc.initial_health,
                  .attack_held = true,
                  .use_held = true,
                  .score = old.score,
                  .surplus_kills = old.surplus_kills,
                  .frags = old.frags};
    give_starting_weapons(level, player);
    return player;
}

bool is_taken_by_player(const Level& level, const Start& start) {
    return std::any_of(level.players().begin(), level.players().end(), [&](const Player& other) {
        return other.body != ActorId::None && level.actors[other.body].position == start.position;
    });
}

void leave_corpse(Level& level, const Actor& corpse) {
    std::vector<ActorId>& corpses = level.player_corpses;
    if (corpses.size() >= most_player_corpses) {
        remove_actor(level, level.actors[corpses.front()]);
        corpses.erase(corpses.begin());
    }
    corpses.push_back(corpse.id);
}

/// Spawns the player at `start` if it is free.
bool try_start(Level& level, Player& player, const Start& start) {
    if (Actor* corpse = level.find(player.body)) {
        corpse->flags.add(Flag::Solid);
        const bool free = check_position(level, *corpse, start.position);
        corpse->flags.remove(Flag::Solid);
        if (!free) return false;
        leave_corpse(level, *corpse);
        const Angle angle = facing(start.angle);
        const Vec2 ahead = level.rules().respawn_fog_overflows ? overflowed_fog_direction(angle) : direction(angle);
        spawn_fog(level, start.position + ahead * fog_distance, level.floor(level.map().sector_at(start.position)));
    } else if (is_taken_by_player(level, start)) {
        return false;
    }
    spawn_player(level, player, start);
    return true;
}

}  // namespace

Actor& spawn_player(Level& level, Player& player, Start start) {
    if (player.life == Life::Reborn) {
        const Player old = std::exchange(player, reborn(level, player));
        player.god = old.god && level.rules().cheats_survive_death;
        player.no_clip = old.no_clip && level.rules().cheats_survive_death;
    }
    const int number = level.number_of(player);
    Actor& body = spawn(level, ThingType::Player, start.position, on_floor);
    if (level.info().uses_start_heights) body.z += start.height;
    body.flags.bits |= static_cast<std::uint64_t>(number) << index_of(Flag::Translation1);
    fit_between_middle_textures(level, body);
    body.angle = level.carried.arrival.keeps_angle ? level.carried.arrival.angle : facing(start.angle);
    body.player = static_cast<std::int8_t>(number);
    body.health = player.health;

    player.body = body.id;
    player.life = Life::Alive;
    player.refires = player.damage_flash = player.bonus_flash = player.extra_light = player.fixed_colormap = 0;
    player.eye_height = standing_eye_height;
    player.eye_z = body.z + standing_eye_height;
    player.effort = {};
    player.pitch = {};
    player.next_weapon = Weapon::None;
    for (WeaponLayer& layer : player.layers) layer.state = StateId::None;
    raise_weapon(level, player);
    if (level.settings().deathmatch != Deathmatch::Off) player.keys.items.fill(true);
    return body;
}

void spawn_for_deathmatch(Level& level, Player& player) {
    const std::vector<Start>& starts = level.deathmatch_starts;
    for (int attempt = 0; attempt < deathmatch_start_attempts && !starts.empty(); ++attempt) {
        if (try_start(level, player, starts[level.draw(Purpose::DeathmatchStart) % starts.size()])) return;
    }
    spawn_player(level, player, level.starts[level.number_of(player)]);
}

void respawn_player(Level& level, Player& player) {
    level.actors[player.body].player = no_player;
    if (level.settings().deathmatch != Deathmatch::Off) return spawn_for_deathmatch(level, player);
    const Start& own = level.starts[level.number_of(player)];
    if (try_start(level, player, own)) return;
    for (const Start& other : level.starts) {
        if (try_start(level, player, other)) return;
    }
    spawn_player(level, player, own);
}

void apply_level_resets(const Level& level, Player& player) {
    if (level.info().resets_health) player.health = level.defs().misc.initial_health;
    if (!level.info().resets_inventory) return;
    player.armor = player.armor_class = 0;
    player.backpack = false;
    give_starting_weapons(level, player);
}

void take_arms(const Level& level, Player& player, const defs::Definitions& old_defs, const Player& old) {
    for (const Weapon weapon : weapon_types(level)) {
        const std::optional<Weapon> was = old_defs.weapons.find(level.defs().weapons.number_of(weapon));
        if (was) player.weapons[weapon] = old.weapons[*was];
        if (was == old.weapon) player.weapon = weapon;
    }
    for (const Ammo ammo : ammo_types(level)) {
        const std::optional<Ammo> was = old_defs.ammo.find(level.defs().ammo.number_of(ammo));
        if (!was || old.capacity[*was] == 0) continue;
        player.ammo[ammo] = old.ammo[*was];
        player.capacity[ammo] = old.capacity[*was];
    }
}

void finish_level(Player& player) {
    player.powers = {};
    player.keys = {};
    player.extra_light = player.fixed_colormap = player.damage_flash = player.bonus_flash = 0;
    player.flying = false;
}

}  // namespace gehenna::sim
