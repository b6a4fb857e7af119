#include "sdl/gamepads.hpp"

#include <SDL.h>

#include <cstdlib>
#include <utility>

namespace gehenna::sdl {
namespace {

using controls::Control;

// A trigger that rests near one threshold would chatter.
constexpr double trigger_pulled = 0.3, trigger_let_go = 0.2;
/// Long enough to bridge frames, and short enough that a stalled game does not leave the motors running.
constexpr Uint32 rumble_milliseconds = 100;

std::string name_of(SDL_GameController* controller) {
    const char* name = SDL_GameControllerName(controller);
    return name ? name : "Gamepad";
}

}  // namespace

// SDL reports those already there as just added, and closes them all when it stops.
Gamepads::Gamepads() : controllers_(SDL_INIT_GAMECONTROLLER) {}

void Gamepads::translate(const SDL_Event& event, std::vector<controls::Event>& events) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (SDL_GameController* controller = SDL_GameControllerOpen(event.cdevice.which)) {
            events.emplace_back(controls::event::PadChanged{name_of(controller), true});
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which, events); break;
    case SDL_KEYDOWN:
    case SDL_MOUSEBUTTONDOWN: in_hand_.reset(); break;
    case SDL_CONTROLLERAXISMOTION:
        // A stick at rest drifts a little.
        if (std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX * trigger_pulled) in_hand_ = event.caxis.which;
        move(event.caxis.axis, event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX}, events);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        in_hand_ = event.cbutton.which;
        if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) break;
        set(static_cast<Control>(index_of(Control::PadA) + event.cbutton.button), event.cbutton.state == SDL_PRESSED,
            events);
        break;
    default: break;
    }
}

void Gamepads::rumble(controls::Rumble rumble) {
    const bool still = std::exchange(rumble_, rumble) == controls::Rumble{} && rumble == controls::Rumble{};
    SDL_GameController* controller = in_hand_ && !still ? SDL_GameControllerFromInstanceID(*in_hand_) : nullptr;
    if (!controller) return;
    const auto speed = [](double share) { return static_cast<Uint16>(share * SDL_MAX_UINT16); };
    // It fails only for a controller with no motors.
    SDL_GameControllerRumble(controller, speed(rumble.heavy), speed(rumble.light), rumble_milliseconds);
}

void Gamepads::set(Control control, bool down, std::vector<controls::Event>& events) {
    if (std::exchange(down_[control], down) == down) return;
    if (down) {
        events.emplace_back(controls::event::Pressed{control});
    } else {
        events.emplace_back(controls::event::Released{control});
    }
}

void Gamepads::move(int axis, double position, std::vector<controls::Event>& events) {
    const auto pull = [&](Control trigger) {
        set(trigger, position > (down_[trigger] ? trigger_let_go : trigger_pulled), events);
    };
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: sticks_.move.x = position; break;
    case SDL_CONTROLLER_AXIS_LEFTY: sticks_.move.y = -position; break;
    case SDL_CONTROLLER_AXIS_RIGHTX: sticks_.look.x = position; break;
    case SDL_CONTROLLER_AXIS_RIGHTY: sticks_.look.y = -position; break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: pull(Control::PadLeftTrigger); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: pull(Control::PadRightTrigger); break;
    default: break;
    }
}

void Gamepads::unplug(int instance, std::vector<controls::Event>& events) {
    SDL_GameController* controller = SDL_GameControllerFromInstanceID(instance);
    if (!controller) return;
    sticks_ = {};
    for (const Control control : every<Control>) set(control, false, events);
    events.emplace_back(controls::event::PadChanged{name_of(controller), false});
    SDL_GameControllerClose(controller);
}

}  // namespace gehenna::sdl
