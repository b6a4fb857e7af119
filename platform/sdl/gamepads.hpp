#pragma once

#include <vector>

#include "controls/command_builder.hpp"
#include "controls/event.hpp"
#include "sdl/subsystem.hpp"

union SDL_Event;

namespace gehenna::sdl {

/// Every controller that is plugged in, now or later, as if they were one.
class Gamepads {
public:
    Gamepads();

    /// Appends what `event` means, if it concerns a controller.
    void translate(const SDL_Event& event, std::vector<controls::Event>& events);
    const controls::Sticks& sticks() const { return sticks_; }

private:
    void set(controls::Control control, bool down, std::vector<controls::Event>& events);
    void move(int axis, double position, std::vector<controls::Event>& events);
    void unplug(int instance, std::vector<controls::Event>& events);

    Subsystem controllers_;
    controls::Sticks sticks_;
    EnumArray<controls::Control, bool> down_;
};

}  // namespace gehenna::sdl
