#include "sim/actors/actors.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/monsters/noise.hpp"
#include "sim/sounds.hpp"
#include "sim/weapons/ammo.hpp"
#include "sim/weapons/custom_attacks.hpp"
#include "sim/weapons/guns.hpp"

namespace gehenna::sim {
namespace {

void weapon_projectile(Level& level, Actor& body, ThingType type, const Arguments& args) {
    Actor* missile = type == ThingType::None ? nullptr : fire_aimed_missile(level, body, type);
    if (missile == nullptr) return;
    adjust_projectile(level, *missile, body, args);
    missile->tracer = level.scratch.attack.aimed_at;
}

/// Arguments: damage, its dice, its factor with berserk, sound, range.
void weapon_melee(Level& level, const Player& player, Actor& body, SoundId sound, const Arguments& args) {
    int damage = roll_damage(level, args[0], args[1]);
    if (player.powers[Power::Berserk] != 0) damage = (Fixed{args[2]} * damage).to_int();
    const Fixed range = args[4] != 0 ? Fixed{args[4]} : level.thing(body).melee_range;
    if (const Actor* victim = swing(level, body, range, damage, Purpose::Mbf21)) {
        play_sound(level, sound, body);
        body.angle = angle_to(body, *victim);
    }
}

}  // namespace

void run_mbf21_weapon_action(const WeaponContext& context, const defs::State& state) {
    using enum defs::Action;
    Level& level = context.level;
    Player& player = context.player;
    Actor& body = context.body();
    const Arguments& args = state.args;
    const defs::WeaponInfo& weapon = weapon_in_hand(level, player);
    const auto amount_or_one_shot = [&](int amount) { return amount != 0 ? amount : weapon.ammo_per_shot; };
    const auto jump_if = [&](bool condition) {
        if (condition) set_weapon_state(level, player, context.layer, state.named_state);
    };
    switch (state.action) {
    case WeaponProjectile: return weapon_projectile(level, body, state.named_thing, args);
    case WeaponBulletAttack: return shoot_spread(level, body, auto_aim_bullets(level, body), args);
    case WeaponMeleeAttack: return weapon_melee(level, player, body, state.named_sound, args);
    case WeaponSound: return play_sound(level, state.named_sound, body, args[1] != 0);
    case WeaponAlert: return make_noise(level, body, body);
    case WeaponJump: return jump_if(level.draw(Purpose::Mbf21) < args[1]);
    case CheckAmmo: return jump_if(weapon.ammo != Ammo::None && player.ammo[weapon.ammo] < amount_or_one_shot(args[1]));
    case RefireTo: return jump_if((args[1] != 0 || check_ammo(level, player)) && wants_to_refire(player));
    case GunFlashTo:
        if (args[1] == 0) set_state(level, body, StateId::PlayerFlash);
        return set_weapon_state(level, player, Layer::Flash, state.named_state);
    case ConsumeAmmo:
        if (weapon.ammo != Ammo::None)
            player.ammo[weapon.ammo] = std::max(player.ammo[weapon.ammo] - amount_or_one_shot(args[0]), 0);
        break;
    default: break;
    }
}

}  // namespace gehenna::sim
