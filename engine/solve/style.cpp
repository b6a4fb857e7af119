#include "solve/style.hpp"

namespace gehenna::solve {

Style Style::at_random(Dice& dice, bool among_enemies) {
    Style style;
    if (dice.chance(0.3)) style.speed = dice.between(0.0, 14.0);
    style.corner_speed = dice.between(2.0, 22.0);
    if (dice.chance(0.3)) style.look_ahead = dice.between(0.0, 128.0);
    if (dice.chance(among_enemies ? 0.5 : 0.25)) style.veer = dice.between(-1.0, 1.0) * dice.between(0.0, 1.6);
    style.strafe_runs = dice.chance(0.7);
    style.loots = dice.chance(0.5);
    style.gropes = dice.chance(0.1);
    if (dice.chance(0.7)) style.run_up = dice.between(16.0, 256.0);
    if (dice.chance(0.4)) style.jump_speed = dice.between(4.0, 18.0);
    if (!among_enemies) return style;

    style.fight = dice.chance(0.5) ? static_cast<Fight>(dice.between(0, 1)) : static_cast<Fight>(dice.between(2, 5));
    style.fight_range = dice.between(100.0, 1000.0);
    style.circles_left = dice.chance(0.5);
    if (dice.chance(0.15)) style.weapon_rank = dice.between(1, 3);
    return style;
}

}  // namespace gehenna::solve
