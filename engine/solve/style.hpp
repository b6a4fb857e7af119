#pragma once

#include "solve/dice.hpp"

namespace gehenna::solve {

/// How the bot plays for a moment. The search tries many, and keeps what turned out best.
struct Style {
    enum class Fight : std::uint8_t { Never, OnTheMove, Standing, Circling, BackingOff, Charging };

    double speed = 30;         ///< The most that it asks for, in units a tic.
    double corner_speed = 8;   ///< What it slows to where the path turns.
    double look_ahead = 256;   ///< How far along the path it may cut across.
    double veer = 0;           ///< Off its course, in radians to the left.
    bool strafe_runs = false;  ///< Faster, but it does not face the way it goes.
    bool loots = true;         ///< Picks up what monsters dropped.
    bool gropes = false;       ///< Uses whatever is ahead.
    double run_up = 0;         ///< Before a jump.
    double jump_speed = 30;

    Fight fight = Fight::OnTheMove;
    double fight_range = 400;
    bool circles_left = false;
    int weapon_rank = 0;  ///< 0 is the best that it can fire.

    static Style at_random(Dice& dice, bool among_enemies);
};

}  // namespace gehenna::solve
