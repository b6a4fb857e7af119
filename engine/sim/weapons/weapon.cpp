#include "sim/weapons/weapon.hpp"

#include "sim/actors/actors.hpp"
#include "sim/monsters/noise.hpp"
#include "sim/sounds.hpp"
#include "sim/weapons/ammo.hpp"
#include "sim/weapons/choice.hpp"
#include "sim/weapons/guns.hpp"

namespace gehenna::sim {
namespace {

// Heights on the screen, downward.
constexpr Fixed raised_offset = 32_units;
constexpr Fixed lowered_offset = 128_units;
constexpr Fixed handling_speed = 6_units;

void pull_trigger(Level& level, Player& player) {
    if (!check_ammo(level, player)) return;
    note_shot(level.carried.conduct, player.weapon);
    Actor& body = level.actors[player.body];
    set_state(level, body, StateId::PlayerAttack);
    set_weapon_state(level, player, Layer::Weapon, weapon_in_hand(level, player).fire);
    if (!weapon_in_hand(level, player).flags.has(defs::WeaponFlag::Silent)) make_noise(level, body, body);
}

void hold_ready(const WeaponContext& context) {
    auto& [level, player, layer] = context;
    Actor& body = context.body();
    if (body.state == StateId::PlayerAttack || body.state == StateId::PlayerFlash)
        set_state(level, body, StateId::PlayerStand);
    if (const defs::WeaponInfo& weapon = weapon_in_hand(level, player); context.sprite().state == weapon.idle)
        play_sound(level, weapon.idle_sound, body);
    if (player.next_weapon != Weapon::None || player.health == 0) return lower_weapon(level, player);

    const bool pressed = player.holds(scene::Command::attack);
    const bool was_held = std::exchange(player.attack_held, pressed);
    if (pressed && !(was_held && weapon_in_hand(level, player).flags.has(defs::WeaponFlag::NoAutoFire)))
        return pull_trigger(level, player);

    constexpr int bob_period = 64;
    const int phase = level.tic % bob_period * (Angle::steps / bob_period);
    context.sprite().offset = {1_units + player.bob * cos(Angle::from_step(phase)),
                               raised_offset + player.bob * sin(Angle::from_step(phase % (Angle::steps / 2)))};
}

void refire(Level& level, Player& player) {
    if (wants_to_refire(player)) {
        ++player.refires;
        pull_trigger(level, player);
    } else {
        player.refires = 0;
        check_ammo(level, player);
    }
}

void keep_lowering(const WeaponContext& context) {
    auto& [level, player, layer] = context;
    Fixed& height = context.sprite().offset.y;
    if ((height += handling_speed) < lowered_offset) return;
    if (player.life == Life::Dead) {
        height = lowered_offset;
    } else if (player.health == 0) {
        set_weapon_state(level, player, Layer::Weapon, StateId::None);
    } else {
        if (player.next_weapon != Weapon::None) player.weapon = player.next_weapon;
        raise_weapon(level, player);
    }
}

void keep_raising(const WeaponContext& context) {
    Fixed& height = context.sprite().offset.y;
    if ((height -= handling_speed) > raised_offset) return;
    height = raised_offset;
    set_weapon_state(context.level, context.player, Layer::Weapon, weapon_in_hand(context.level, context.player).ready);
}

void run_weapon_action(const WeaponContext& context, const defs::State& state) {
    using enum defs::Action;
    auto& [level, player, layer] = context;
    switch (state.action) {
    case None: break;
    case WeaponReady: return hold_ready(context);
    case Lower: return keep_lowering(context);
    case Raise: return keep_raising(context);
    case ReFire: return refire(level, player);
    case Light0: player.extra_light = 0; break;
    case Light1: player.extra_light = 1; break;
    case Light2: player.extra_light = 2; break;
    case CheckReload:
        if (!check_ammo(level, player) && level.rules().empty_reload_lowers_weapon) lower_weapon(level, player);
        break;
    case CloseShotgun2: play_sound(level, SoundId::SuperShotgunClose, context.body()); return refire(level, player);
    default:
        run_gun_action(context, state.action);
        if (level.rules().mbf21_features) run_mbf21_weapon_action(context, state);
    }
}

}  // namespace

void set_weapon_state(Level& level, Player& player, Layer layer, StateId state) {
    WeaponLayer& sprite = player.layers[layer];
    StateGuard guard(level);
    do {
        if (!guard.may_enter(state, sprite.tics)) return;
        sprite.state = state;
        if (state == StateId::None) return;
        const defs::State& entered = level.defs().states[state];
        sprite.tics = entered.tics;
        if (entered.misc[0] != 0) sprite.offset = {Fixed::from_int(entered.misc[0]), Fixed::from_int(entered.misc[1])};
        run_weapon_action({level, player, layer}, entered);
        state = level.defs().states[sprite.state].next;
    } while (sprite.state != StateId::None && sprite.tics == 0);
}

void run_weapon(Level& level, Player& player) {
    for (const Layer layer : every<Layer>) {
        WeaponLayer& sprite = player.layers[layer];
        if (sprite.state == StateId::None || sprite.tics == -1) continue;
        if (--sprite.tics == 0) set_weapon_state(level, player, layer, level.defs().states[sprite.state].next);
    }
    player.layers[Layer::Flash].offset = player.layers[Layer::Weapon].offset;
}

void raise_weapon(Level& level, Player& player) {
    const Weapon weapon = player.next_weapon != Weapon::None ? player.next_weapon : player.weapon;
    play_sound(level, level.defs().weapons[weapon].raise_sound, level.actors[player.body]);
    player.next_weapon = Weapon::None;
    player.layers[Layer::Weapon].offset.y = lowered_offset + (level.rules().weapon_starts_lower ? 2_units : 0_units);
    set_weapon_state(level, player, Layer::Weapon, level.defs().weapons[weapon].raise);
}

void lower_weapon(Level& level, Player& player) {
    set_weapon_state(level, player, Layer::Weapon, weapon_in_hand(level, player).lower);
}

bool check_ammo(Level& level, Player& player) {
    if (has_ammo_for_shot(level, player)) return true;
    player.ran_dry = true;
    if (!level.rules().weapon_choice_in_commands) {
        player.next_weapon = best_weapon(level, player);
        lower_weapon(level, player);
    }
    return false;
}

bool wants_to_refire(const Player& player) {
    return player.holds(scene::Command::attack) && player.next_weapon == Weapon::None && player.health != 0;
}

}  // namespace gehenna::sim
