#include "controls/command_builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "controls/weapon_choice.hpp"

namespace gehenna::controls {
namespace {

struct Pace {
    int forward, strafe, turn;
};

constexpr Pace walking{.forward = 25, .strafe = 24, .turn = 640};
constexpr Pace running{.forward = 50, .strafe = 40, .turn = 1280};
constexpr int first_turn_speed = 320;  ///< A tap of the key aims finely.
constexpr int first_turn_tics = 6;
constexpr int pad_turn_speed = 1280;
constexpr int look_speed = 512;  ///< Of the keys and the stick.
constexpr double turn_per_count = 8, strafe_per_count = 2;
constexpr double longest_mouse_turn = 28672;  ///< With the keys' and the stick's, it still fits a command.

Pace with_turbo(Pace pace, int percent) {
    return {pace.forward * percent / 100, pace.strafe * percent / 100, pace.turn};
}

std::int8_t within_running_speed(double speed, int turbo) {
    const int fastest = std::min<int>(with_turbo(running, turbo).forward, INT8_MAX);
    return static_cast<std::int8_t>(std::lround(std::clamp<double>(speed, -fastest, fastest)));
}

Angle angle_of_turn(int turn) {
    return Angle::wrap(std::int64_t{turn} << 16);
}

}  // namespace

Stick without_dead_zone(Stick stick, int percent) {
    const double dead = percent / 100.0;
    const double length = std::hypot(stick.x, stick.y);
    if (length <= dead) return {};
    const double scale = (std::min(length, 1.0) - dead) / (1 - dead) / length;
    return {stick.x * scale, stick.y * scale};
}

void CommandBuilder::move_mouse(double right, double up, const HeldActions& actions, const InputSettings& settings) {
    const double scale = settings.mouse_sensitivity / 100.0;
    if (actions.held(Action::Strafe)) {
        mouse_strafe_ += right * scale * strafe_per_count;
    } else {
        mouse_turn_ = std::clamp(mouse_turn_ - right * scale * turn_per_count, -longest_mouse_turn, longest_mouse_turn);
    }
    if (may_look() && settings.mouse_look) {
        mouse_look_ += (settings.invert_look ? up : -up) * scale * turn_per_count;
    } else if (settings.mouse_walks) {
        mouse_forward_ += up * scale;
    }
}

scene::Command CommandBuilder::take_command(const HeldActions& actions, const Sticks& sticks,
                                            const InputSettings& settings, const scene::Player& player) {
    const bool runs = actions.held(Action::Run) != settings.always_run;
    const Pace pace = with_turbo(runs ? running : walking, settings.turbo);
    const Stick move = without_dead_zone(sticks.move, settings.dead_zone);
    const Stick look = without_dead_zone(sticks.look, settings.dead_zone);

    const double forward = actions.axis(Action::Backward, Action::Forward) + move.y;
    double strafe = actions.axis(Action::StrafeLeft, Action::StrafeRight) + move.x;
    const int left = actions.axis(Action::TurnRight, Action::TurnLeft);
    const int turn_speed = key_turn_speed(left != 0, runs);
    if (actions.held(Action::Strafe)) {
        strafe -= left;
    } else {
        key_turn_ += left * turn_speed;
    }
    // Squared, so that the middle of the stick's travel aims finely.
    key_turn_ -= look.x * std::abs(look.x) * pad_turn_speed * settings.pad_sensitivity / 100;
    last_mouse_turn_ = take_turn(mouse_turn_);

    scene::Command command;
    command.forward = within_running_speed(forward * pace.forward + std::exchange(mouse_forward_, 0), settings.turbo);
    command.strafe = within_running_speed(strafe * pace.strafe + std::exchange(mouse_strafe_, 0), settings.turbo);
    command.turn = static_cast<std::int16_t>(last_mouse_turn_ + take_turn(key_turn_));
    if (actions.held(Action::Fire)) command.buttons |= scene::Command::attack;
    if (actions.held(Action::Use)) command.buttons |= scene::Command::use;
    if (const auto weapon = chosen_weapon(actions, player)) command.ask_for(*weapon);
    if (freedoms_.jump && actions.held(Action::Jump)) command.actions |= scene::Command::jump;
    last_view_pitch_ = view_pitch_;
    if (freedoms_.aim) {
        view_pitch_ = {};
        command.look = take_look(actions, look.y, settings, player.camera.pitch);
    } else {
        command.look = tilt_view(take_look(actions, look.y, settings, view_pitch_), player);
    }
    return command;
}

std::int16_t CommandBuilder::tilt_view(std::int16_t look, const scene::Player& player) {
    const bool levels = look == scene::Command::center_view || player.health <= 0;
    view_pitch_ = levels ? Angle{} : view_pitch_ + angle_of_turn(look);
    return player.camera.pitch == Angle{} ? std::int16_t{0} : scene::Command::center_view;
}

Angle CommandBuilder::view_pitch(Fixed share) const {
    return last_view_pitch_ + (view_pitch_ - last_view_pitch_) * share;
}

std::int16_t CommandBuilder::take_look(const HeldActions& actions, double stick_up, const InputSettings& settings,
                                       Angle pitch) {
    const double mouse = std::exchange(mouse_look_, 0);
    last_mouse_look_ = 0;
    if (!may_look() || actions.held(Action::CenterView))
        return pitch == Angle{} ? std::int16_t{0} : scene::Command::center_view;

    last_mouse_look_ = within_steepest(mouse, pitch);
    const double stick =
        (settings.invert_look ? 1 : -1) * stick_up * std::abs(stick_up) * settings.pad_sensitivity / 100;
    const double keys = actions.axis(Action::LookUp, Action::LookDown);
    return static_cast<std::int16_t>(within_steepest(mouse + (stick + keys) * look_speed, pitch));
}

/// As much of a look as keeps the view within what is allowed.
int CommandBuilder::within_steepest(double look, Angle pitch) const {
    const int steepest = freedoms_.steepest_look.to_signed() >> 16;
    const int present = pitch.to_signed() >> 16;
    return static_cast<int>(std::lround(std::clamp<double>(present + look, -steepest, steepest))) - present;
}

Angle CommandBuilder::coming_pitch(Angle present) const {
    return may_look() ? present + angle_of_turn(within_steepest(mouse_look_, present + view_pitch_)) : present;
}

Angle CommandBuilder::last_mouse_look() const {
    return angle_of_turn(last_mouse_look_);
}

Angle CommandBuilder::coming_mouse_turn() const {
    return angle_of_turn(whole_steps(mouse_turn_));
}

Angle CommandBuilder::last_mouse_turn() const {
    return angle_of_turn(last_mouse_turn_);
}

int CommandBuilder::whole_steps(double turn) const {
    // Halves go to the even step, or a remainder of exactly one half would swing the view to and fro.
    return static_cast<int>(std::nearbyint(turn / turn_step_)) * turn_step_;
}

int CommandBuilder::take_turn(double& turn) const {
    const int taken = whole_steps(turn);
    turn -= taken;
    return taken;
}

int CommandBuilder::key_turn_speed(bool turning, bool runs) {
    tics_turning_ = turning ? std::min(tics_turning_ + 1, first_turn_tics) : 0;
    if (tics_turning_ < first_turn_tics) return first_turn_speed;
    return (runs ? running : walking).turn;
}

}  // namespace gehenna::controls
