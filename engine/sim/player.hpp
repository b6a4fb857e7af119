#pragma once

#include "core/inventory.hpp"
#include "scene/command.hpp"
#include "scene/scene.hpp"
#include "sim/actor.hpp"

namespace gehenna::sim {

enum class Life : std::uint8_t { Alive, Dead, Reborn, Count };

enum class Layer : std::uint8_t { Weapon, Flash, Count };

/// The weapon in hand, or its flash.
struct WeaponLayer {
    StateId state = StateId::None;
    int tics = 0;
    Vec2 offset;

    GEHENNA_FIELDS(state, tics, offset)
};

inline constexpr Fixed standing_eye_height = 41_units;

/// Whether a power with `tics` left is seen: it blinks for its last four seconds or so.
constexpr bool power_shows(int tics) {
    return tics > 128 || (tics & 8) != 0;
}

struct Player {
    bool present = false;
    Life life = Life::Reborn;
    ActorId body = ActorId::None;
    scene::Command command;

    Fixed eye_z;
    Fixed eye_height;    ///< Above the feet, before bobbing.
    Fixed eye_climb;     ///< Recovery from a step or a fall.
    Fixed bob;           ///< How far the weapon swings. It is play: it changes how long lowering takes.
    Fixed eye_bob;       ///< The part of `eye_z` that is bobbing.
    Vec2 effort;         ///< The velocity that the player's own legs would give.
    Angle pitch;         ///< Signed, and positive looks down.
    int jump_delay = 0;  ///< Tics until the next jump.

    int health = 0, armor = 0, armor_class = 0;
    EnumArray<Power, int> powers;
    EnumArray<Key, bool> keys;
    PerWeapon<bool> weapons;
    PerAmmo<int> ammo, capacity;
    bool backpack = false;

    Weapon weapon = Weapon::Pistol;
    Weapon next_weapon = Weapon::None;
    EnumArray<Layer, WeaponLayer> layers;
    int refires = 0;  ///< Shots since the trigger was pulled; only the first is accurate.
    bool attack_held = false, use_held = false;
    bool ran_dry = false;  ///< Tried to fire an empty weapon in the last tic.

    scene::Score score;
    int surplus_kills = 0;  ///< Of monsters since raised, or never on the map. Level statistics leave them out.
    std::array<int, max_players> frags{};

    ActorId attacker = ActorId::None;
    int damage_flash = 0, bonus_flash = 0;
    int tremor = 0;  ///< The intensity of an earthquake felt in this tic.
    int extra_light = 0, fixed_colormap = 0;
    int hazard = 0, hazard_interval = 0;  ///< Damage that has built up and hurts later, as in Strife.
    bool god = false, no_clip = false, flying = false;

    bool holds(std::uint8_t button) const { return (command.buttons & button) != 0; }
    bool does(std::uint8_t action) const { return (command.actions & action) != 0; }

    GEHENNA_FIELDS(present, life, body, command, eye_z, eye_height, eye_climb, bob, eye_bob, effort, pitch, jump_delay,
                   health, armor, armor_class, powers, keys, weapons, ammo, capacity, backpack, weapon, next_weapon,
                   layers, refires, attack_held, use_held, ran_dry, score, surplus_kills, frags, attacker, damage_flash,
                   bonus_flash, tremor, extra_light, fixed_colormap, hazard, hazard_interval, god, no_clip, flying)
};

}  // namespace gehenna::sim
