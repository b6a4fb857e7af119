#include "sim/weapons/custom_attacks.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/physics/blockmap.hpp"

namespace gehenna::sim {
namespace {

constexpr int most_bullets = 10'000;

/// A positive pitch is downward.
Fixed slope_of(Angle pitch) {
    const std::int64_t from_straight_down = std::int64_t{(90_degrees).raw} - pitch.to_signed();
    return tangent_table[std::clamp<std::int64_t>(from_straight_down >> Angle::step_shift, 0,
                                                  std::ssize(tangent_table) - 1)];
}

Angle draw_within(Level& level, Fixed degrees) {
    return Angle::wrap(std::int64_t{angle_from_degrees(abs(degrees)).raw} * level.draw_spread(Purpose::Mbf21) / 255);
}

}  // namespace

int roll_damage(Level& level, int base, int faces) {
    return level.roll(Purpose::Mbf21, faces == 0 ? 1 : faces) * base;
}

void adjust_projectile(Level& level, Actor& missile, const Actor& shooter, const Arguments& args) {
    const Fixed pitch{args[2]};
    const Angle tilt = angle_from_degrees(abs(pitch));
    steer(level, missile, missile.angle + turn_of(Fixed{args[1]}));
    missile.climb += Fixed{speed_of(level, missile)} * slope_of(pitch.raw < 0 ? -tilt : tilt);
    shift(level, missile, missile.position + direction(shooter.angle - 90_degrees) * Fixed{args[3]});
    missile.z += Fixed{args[4]};
}

void shoot_spread(Level& level, Actor& shooter, Fixed slope, const Arguments& args) {
    for (int i = 0; i < std::min(args[2], most_bullets); ++i) {
        const int damage = roll_damage(level, args[3], args[4]);
        const Angle angle = shooter.angle + draw_within(level, Fixed{args[0]});
        shoot(level, shooter, {angle, slope + slope_of(draw_within(level, Fixed{args[1]}))}, bullet_range, damage);
    }
}

}  // namespace gehenna::sim
