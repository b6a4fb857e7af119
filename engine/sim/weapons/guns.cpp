#include "sim/weapons/guns.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/actors/impacts.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/sounds.hpp"
#include "sim/weapons/ammo.hpp"
#include "sim/weapons/hitscan.hpp"

namespace gehenna::sim {
namespace {

constexpr int shotgun_pellets = 7, super_shotgun_pellets = 20;

void recoil(const WeaponContext& context, Fixed speed) {
    Actor& body = context.body();
    if (context.level.rules().options.weapon_recoil && !body.is(Flag::NoClip))
        thrust(body, body.angle + 180_degrees, speed);
}

/// `variant` counts frame numbers on from the weapon's first flash.
void flash(const WeaponContext& context, int variant = 0) {
    auto& [level, player, layer] = context;
    const auto& states = level.defs().states;
    const int number = states.number_of(weapon_in_hand(level, player).flash) + variant;
    set_weapon_state(level, player, Layer::Flash, states.find(number).value_or(StateId::None));
    recoil(context, weapon_in_hand(level, player).recoil);
}

/// All of a gunshot but its bullets.
void start_gunshot(const WeaponContext& context, SoundId sound, int ammo, int flash_variant = 0) {
    Level& level = context.level;
    play_sound(level, sound, context.body());
    set_state(level, context.body(), StateId::PlayerFlash);
    spend_ammo(level, context.player, ammo);
    flash(context, flash_variant);
    level.scratch.attack.bullet_slope = auto_aim_bullets(level, context.body());
}

void fire_bullet(Level& level, Actor& body, bool accurate) {
    const int damage = 5 * level.roll(Purpose::BulletDamage, 3);
    const Angle error = accurate ? Angle{} : Angle::wrap(level.draw_spread(Purpose::BulletSpread) << 18);
    shoot(level, body, {body.angle + error, level.scratch.attack.bullet_slope}, bullet_range, damage);
}

void fire_pellet(Level& level, Actor& body) {
    const int damage = 5 * level.roll(Purpose::SuperShotgun, 3);
    const Angle angle = body.angle + Angle::wrap(level.draw_spread(Purpose::SuperShotgun) << 19);
    const Fixed slope = level.scratch.attack.bullet_slope + Fixed{level.draw_spread(Purpose::SuperShotgun) << 5};
    shoot(level, body, {angle, slope}, bullet_range, damage);
}

void fire_chaingun(const WeaponContext& context) {
    if (ammo_in_hand(context.level, context.player) == 0) {
        if (context.level.rules().doom_sound_bugs) play_sound(context.level, SoundId::Pistol, context.body());
        return;
    }
    const int frame = context.level.defs().states.number_of(context.sprite().state);
    start_gunshot(context, SoundId::Pistol, 1, frame - index_of(StateId::ChaingunFire));
    fire_bullet(context.level, context.body(), context.player.refires == 0);
}

Fixed reach_of(const Level& level, const Actor& body) {
    return level.rules().mbf21_features ? level.thing(body).melee_range : punch_range;
}

void punch(Level& level, const Player& player, Actor& body) {
    const int damage = level.roll(Purpose::Punch, 10) * (player.powers[Power::Berserk] != 0 ? 20 : 2);
    if (const Actor* victim = swing(level, body, reach_of(level, body), damage, Purpose::PunchAngle)) {
        play_sound(level, SoundId::Punch, body);
        body.angle = angle_to(body, *victim);
    }
}

void saw(Level& level, Actor& body) {
    // The hair of extra range gives its puffs a spark.
    const Actor* victim =
        swing(level, body, reach_of(level, body) + Fixed{1}, 2 * level.roll(Purpose::Saw, 10), Purpose::Saw);
    play_sound(level, victim != nullptr ? SoundId::SawHit : SoundId::SawFull, body);
    if (victim == nullptr) return;

    // It drags the player round to the victim, and shakes once there.
    constexpr Angle shake = 90_degrees / 20;
    constexpr Angle short_by = 90_degrees / 21;
    const Angle toward = angle_to(body, *victim);
    const Angle turn = toward - body.angle;
    if (turn > 180_degrees) {
        body.angle = turn < -shake ? toward + short_by : body.angle - shake;
    } else {
        body.angle = turn > shake ? toward - short_by : body.angle + shake;
    }
    body.flags.add(Flag::JustAttacked);
}

/// The BFG of Doom's beta: two bouncing balls, scattered.
void fire_beta_bfg(const WeaponContext& context) {
    auto& [level, player, layer] = context;
    Actor& body = context.body();
    recoil(context, level.defs().weapons[Weapon::PlasmaRifle].recoil / 4);
    spend_ammo(level, player, 1);
    player.extra_light = 2;
    for (const ThingType type : {ThingType::BetaPlasmaGreen, ThingType::BetaPlasmaRed}) {
        const Angle yaw = 90_degrees / 768 * (level.draw(Purpose::Bfg) % 128 - 64);
        const Angle pitch = 90_degrees / 640 * (level.draw(Purpose::Bfg) % 128 - 64);
        const Aim aim = auto_aim_missile(level, body);
        const Angle tilt = arctangent_table[std::min(abs(aim.slope).raw >> 5, 2048)];
        Actor& ball = spawn(level, type, body.position, body.z + 62_units - player.layers[Layer::Weapon].offset.y);
        ball.target = body.id;
        ball.angle = aim.angle + yaw;
        ball.velocity = direction(ball.angle) * 25;
        ball.climb = tangent_table[(90_degrees + pitch + (aim.slope.raw < 0 ? -tilt : tilt)).step()] * 25;
        launch(level, ball);
    }
}

}  // namespace

Actor* swing(Level& level, Actor& body, Fixed range, int damage, Purpose purpose) {
    const Angle angle = body.angle + Angle::wrap(level.draw_spread(purpose) << 18);
    shoot(level, body, {angle, aim_at_enemy(level, body, angle, range)}, range, damage);
    return aimed_at(level);
}

void spray_bfg(Level& level, const Actor& ball) {
    constexpr int rays = 40, dice = 15;
    Actor* owner = level.find(ball.target);
    for (int ray = 0; ray < rays && owner != nullptr; ++ray) {
        aim_at_enemy(level, *owner, ball.angle - 45_degrees + 90_degrees / rays * ray, auto_aim_range);
        Actor* victim = aimed_at(level);
        if (victim == nullptr) continue;
        spawn(level, ThingType::BfgSpray, victim->position, victim->z + (victim->height >> 2));
        int damage = 0;
        for (int die = 0; die < dice; ++die) damage += level.roll(Purpose::Bfg, 8);
        hurt(level, *victim, {damage, owner, owner});
    }
}

void run_gun_action(const WeaponContext& context, defs::Action action) {
    using enum defs::Action;
    auto& [level, player, layer] = context;
    Actor& body = context.body();
    switch (action) {
    case Punch: return punch(level, player, body);
    case Saw: return saw(level, body);
    case FireCGun: return fire_chaingun(context);
    case OpenShotgun2: return play_sound(level, SoundId::SuperShotgunOpen, body);
    case LoadShotgun2: return play_sound(level, SoundId::SuperShotgunLoad, body);
    case BFGsound: return play_sound(level, SoundId::Bfg, body);
    case GunFlash: set_state(level, body, StateId::PlayerFlash); return flash(context);
    case FirePistol: start_gunshot(context, SoundId::Pistol, 1); return fire_bullet(level, body, player.refires == 0);
    case FireShotgun:
        start_gunshot(context, SoundId::Shotgun, 1);
        for (int i = 0; i < shotgun_pellets; ++i) fire_bullet(level, body, false);
        break;
    case FireShotgun2:
        start_gunshot(context, SoundId::SuperShotgun, 2);
        for (int i = 0; i < super_shotgun_pellets; ++i) fire_pellet(level, body);
        break;
    case FireMissile:
        spend_ammo(level, player, 1);
        fire_aimed_missile(level, body, ThingType::Rocket);
        break;
    case FirePlasma:
        spend_ammo(level, player, 1);
        flash(context, level.draw(Purpose::PlasmaFlash) % 2);
        fire_aimed_missile(level, body, ThingType::Plasma);
        break;
    case FireBFG:
        spend_ammo(level, player, level.defs().misc.bfg_cells);
        fire_aimed_missile(level, body, ThingType::BfgBall);
        break;
    case FireOldBFG:
        if (level.rules().mbf_things) fire_beta_bfg(context);
        break;
    default: break;
    }
}

}  // namespace gehenna::sim
