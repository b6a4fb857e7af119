#include "frontend/sources/free_camera.hpp"

#include <algorithm>
#include <cmath>

#include "render/view.hpp"

namespace gehenna::frontend {
namespace {

constexpr double cruising_speed = 10, rushing_speed = 25;  // In units a tic.
constexpr double stick_turn_speed = 7.2;                   // In degrees a tic.
constexpr double degrees_a_count = 360.0 / 8192;

}  // namespace

FreeCamera::FreeCamera(const scene::Camera& from)
    : camera_{.position = from.position, .z = from.z, .angle = from.angle, .pitch = from.pitch} {}

void FreeCamera::turn(double right, double up, const controls::InputSettings& settings) {
    const double degrees = settings.mouse_sensitivity / 100.0 * degrees_a_count;
    camera_.angle -= Angle::from_degrees(right * degrees);
    if (!settings.mouse_look) return;
    const double steepest = render::View::max_pitch.to_degrees();
    const double pitch = std::remainder(camera_.pitch.to_degrees(), 360) + (settings.invert_look ? up : -up) * degrees;
    camera_.pitch = Angle::from_degrees(std::clamp(pitch, -steepest, steepest));
}

void FreeCamera::fly(double tics, const controls::HeldActions& actions, const controls::Sticks& sticks,
                     const controls::InputSettings& settings) {
    using controls::Action;
    const controls::Stick move = without_dead_zone(sticks.move, settings.dead_zone);
    const controls::Stick look = without_dead_zone(sticks.look, settings.dead_zone);
    const double distance = tics * (actions.held(Action::Run) ? rushing_speed : cruising_speed);
    const double forward = actions.axis(Action::Backward, Action::Forward) + move.y;
    const double right = actions.axis(Action::StrafeLeft, Action::StrafeRight) + move.x;
    const double up = actions.axis(Action::CameraDown, Action::CameraUp) + look.y;

    camera_.angle -= Angle::from_degrees(look.x * tics * stick_turn_speed);
    camera_.position += direction(camera_.angle) * Fixed::nearest(forward * distance);
    camera_.position += direction(camera_.angle - 90_degrees) * Fixed::nearest(right * distance);
    camera_.z += Fixed::nearest(up * distance / 2);
}

}  // namespace gehenna::frontend
