#include "sim/players/turn.hpp"

#include "sim/actors/actors.hpp"
#include "sim/physics/friction.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/trace.hpp"
#include "sim/players/free_movement.hpp"
#include "sim/players/view.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/activate.hpp"
#include "sim/specials/sector_types.hpp"
#include "sim/weapons/choice.hpp"
#include "sim/weapons/weapon.hpp"

namespace gehenna::sim {
namespace {

using scene::Command;

constexpr Fixed use_range = 64_units;
constexpr int inverse_colormap = 32;
constexpr int visor_colormap = 1;

void run_and_turn(Level& level, Player& player, Actor& body) {
    const Command& command = player.command;
    look_up_or_down(player);
    body.angle += Angle::wrap(command.turn * 65536);
    level.carried.on_ground = is_supported(body);
    const bool moving = command.forward != 0 || command.strafe != 0;
    const bool has_grip = level.carried.on_ground || body.is(Flag::Bounces) || player.flying;
    if (has_grip || air_control(level)) {
        const Friction friction = friction_for_step(level, body);
        const Fixed acceleration = has_grip ? friction.move_factor : friction.move_factor * air_control(level);
        // Running on ice takes the usual effort, though it gains less speed.
        const bool hindered = !has_grip || friction.factor < normal_friction.factor || !acceleration;
        const Fixed effort = hindered ? acceleration : normal_friction.move_factor;
        const auto push = [&](Angle angle, int amount) {
            thrust(body, angle, acceleration * amount);
            if (level.rules().bobbing_follows_effort) player.effort += direction(angle) * (effort * amount);
        };
        push(body.angle, command.forward);
        push(body.angle - 90_degrees, command.strafe);
    }
    if (moving && body.state == StateId::PlayerStand) set_state(level, body, StateId::PlayerRun);
}

void use_what_is_ahead(Level& level, Actor& body) {
    find_intercepts(level, body.position, body.position + direction(body.angle) * use_range.to_int(), Seek::Lines);
    all_intercepts(level, [&](const Intercept& met) {
        const map::Line& line = level.line(met.line);
        if (level.lines[met.line].special != 0) {
            use_line(level, met.line, body, behind_line(level, body.position, line.ray));
            return line.flags.has(map::LineFlag::PassesUse);
        }
        const bool open =
            !level.line_flags(met.line).has({map::LineFlag::BlocksUse, map::LineFlag::BlocksEverything}) &&
            measure_opening(level, line).range.raw > 0;
        if (!open) play_sound(level, SoundId::NoWay, body);
        return open;
    });
}

void count_down(int& tics) {
    if (tics != 0) --tics;
}

void age_powers(Player& player, Actor& body) {
    EnumArray<Power, int>& powers = player.powers;
    if (powers[Power::Berserk] != 0) ++powers[Power::Berserk];
    if (powers[Power::Invisibility] == 1) body.flags.remove(Flag::Shadow);
    for (const Power power : {Power::Invulnerability, Power::Invisibility, Power::RadiationSuit, Power::Visor})
        count_down(powers[power]);
    count_down(player.damage_flash);
    count_down(player.bonus_flash);
    player.fixed_colormap = power_shows(powers[Power::Invulnerability]) ? inverse_colormap
                            : power_shows(powers[Power::Visor])         ? visor_colormap
                                                                        : 0;
}

/// Sinks to the floor and turns to the killer; the red fades only once they are in view.
void lie_dead(Level& level, Player& player, Actor& body) {
    constexpr Angle turn_rate = 90_degrees / 18;
    run_weapon(level, player);
    player.eye_height = std::max(player.eye_height - 1_units, 6_units);
    player.eye_climb = {};
    if (aims_freely(level)) level_view(player);
    level.carried.on_ground = body.z <= body.floor;
    update_view(level, player);

    const Actor* killer = player.attacker == body.id ? nullptr : level.find(player.attacker);
    const Angle turn = killer != nullptr ? angle_to(body, *killer) - body.angle : Angle{};
    if (turn < turn_rate || turn > -turn_rate) {
        body.angle += turn;
        count_down(player.damage_flash);
    } else {
        body.angle += turn < 180_degrees ? turn_rate : -turn_rate;
    }
    if (player.holds(Command::use)) player.life = Life::Reborn;
}

}  // namespace

void take_turn(Level& level, Player& player) {
    Actor& body = level.actors[player.body];
    Command& command = player.command;
    player.ran_dry = false;
    body.flags.set(Flag::NoClip, player.no_clip);
    if (body.is(Flag::JustAttacked)) {
        // The saw pulls the player in.
        command.forward = 100;
        command.strafe = 0;
        command.turn = 0;
        body.flags.remove(Flag::JustAttacked);
    }
    if (player.life == Life::Dead) return lie_dead(level, player, body);

    count_down(player.jump_delay);
    if (body.reaction_time != 0) {
        --body.reaction_time;
    } else {
        run_and_turn(level, player, body);
    }
    update_view(level, player);
    affect_player_in_sector(level, player);
    if (player.does(Command::jump)) try_jump(level, player, body);

    if (player.holds(Command::special)) command.buttons = 0;
    if (player.holds(Command::change_weapon)) choose_weapon(level, player);
    const bool use_was_held = std::exchange(player.use_held, player.holds(Command::use));
    if (player.use_held && !use_was_held) use_what_is_ahead(level, body);
    run_weapon(level, player);
    age_powers(player, body);
    suffer_hazard(level, player);
}

}  // namespace gehenna::sim
