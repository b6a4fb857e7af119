#include "sim/actors/missiles.hpp"

#include "sim/actors/actors.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/move.hpp"
#include "sim/players/free_movement.hpp"
#include "sim/sounds.hpp"
#include "sim/weapons/hitscan.hpp"

namespace gehenna::sim {
namespace {

Actor& spawn_missile(Level& level, const Actor& shooter, ThingType type) {
    Actor& missile = spawn(level, type, shooter.position, shooter.z + muzzle_height);
    play_sound(level, level.thing(missile).see_sound, missile);
    missile.target = shooter.id;
    return missile;
}

}  // namespace

Actor& fire_missile_at(Level& level, Actor& shooter, const Actor& target, ThingType type) {
    Actor& missile = spawn_missile(level, shooter, type);
    Angle angle = angle_to(shooter, target);
    if (target.is(Flag::Shadow)) angle += Angle::wrap(level.draw_spread(Purpose::ShadowAim) << 20);
    steer(level, missile, angle);
    missile.climb =
        climb_to_reach(target.z - shooter.z, distance_between(shooter, target), Fixed{speed_of(level, missile)});
    launch(level, missile);
    return missile;
}

Actor* fire_aimed_missile(Level& level, Actor& shooter, ThingType type) {
    const bool free_aim = aims_freely(level);
    const Aim aim = free_aim ? Aim{shooter.angle} : auto_aim_missile(level, shooter);
    Actor& missile = spawn_missile(level, shooter, type);
    const Fixed speed{speed_of(level, missile)};
    steer(level, missile, aim.angle);
    missile.climb = speed * aim.slope;
    if (free_aim) {
        const Angle pitch = pitch_of(level, shooter);
        missile.velocity = direction(aim.angle) * (speed * cos(pitch));
        missile.climb = speed * -sin(pitch);
    }
    return launch(level, missile) ? &missile : nullptr;
}

bool launch(Level& level, Actor& missile) {
    stagger(level, missile, Purpose::MissileTics);
    shift(level, missile, missile.position + (missile.velocity >> 1));
    missile.z += missile.climb >> 1;
    if (level.rules().mbf_things && !missile.is(Flag::Missile)) return true;
    if (try_move(level, missile, missile.position, Dropoff::Refused)) return true;
    explode_missile(level, missile);
    return false;
}

void explode_missile(Level& level, Actor& missile) {
    halt(missile);
    set_state(level, missile, level.thing(missile).death);
    stagger(level, missile, Purpose::ExplosionTics);
    missile.flags.remove(Flag::Missile);
    play_sound(level, level.thing(missile).death_sound, missile);
}

void steer(const Level& level, Actor& missile, Angle angle) {
    missile.angle = angle;
    missile.velocity = direction(angle) * Fixed{speed_of(level, missile)};
}

Fixed climb_to_reach(Fixed rise, Fixed distance, Fixed speed) {
    return rise / (speed ? std::max((distance / speed.raw).raw, 1) : 1);
}

}  // namespace gehenna::sim
