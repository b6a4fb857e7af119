#include "shell/free_camera.hpp"

namespace gehenna::shell {
namespace {

constexpr double cruising_speed = 10, rushing_speed = 25;  // In units a tic.
constexpr double stick_turn_speed = 0.02;                  // In turns a tic.
constexpr double counts_in_a_turn = 8192;

Fixed to_units(double length) {
    return Fixed::wrap(static_cast<std::int64_t>(length * Fixed::one));
}

Angle to_angle(double turns) {
    return Angle::wrap(static_cast<std::int64_t>(turns * 4294967296.0));
}

}  // namespace

FreeCamera::FreeCamera(const scene::Camera& from)
    : camera_{.position = from.position, .z = from.z, .angle = from.angle} {}

void FreeCamera::turn(double counts, const controls::Feel& feel) {
    camera_.angle -= to_angle(counts * feel.mouse_sensitivity / 100 / counts_in_a_turn);
}

void FreeCamera::fly(double tics, const controls::HeldActions& actions, const controls::Sticks& sticks,
                     const controls::Feel& feel) {
    using controls::Action;
    const controls::Stick move = without_dead_zone(sticks.move, feel.dead_zone);
    const controls::Stick look = without_dead_zone(sticks.look, feel.dead_zone);
    const double distance = tics * (actions.held(Action::Run) ? rushing_speed : cruising_speed);
    const double forward = actions.axis(Action::Backward, Action::Forward) + move.y;
    const double right = actions.axis(Action::StrafeLeft, Action::StrafeRight) + move.x;
    const double up = actions.axis(Action::CameraDown, Action::CameraUp) + look.y;

    camera_.angle -= to_angle(look.x * tics * stick_turn_speed);
    camera_.position += direction(camera_.angle) * to_units(forward * distance);
    camera_.position += direction(camera_.angle - 90_degrees) * to_units(right * distance);
    camera_.z += to_units(up * distance / 2);
}

}  // namespace gehenna::shell
