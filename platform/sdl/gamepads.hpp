#pragma once

#include <optional>
#include <vector>

#include "controls/command_builder.hpp"
#include "controls/event.hpp"
#include "controls/rumble.hpp"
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
    /// Shakes the controller in the player's hands. Call it each frame: the motors soon stop by themselves.
    void rumble(controls::Rumble rumble);

private:
    void set(controls::Control control, bool down, std::vector<controls::Event>& events);
    void move(int axis, double position, std::vector<controls::Event>& events);
    void unplug(int instance, std::vector<controls::Event>& events);

    Subsystem controllers_;
    controls::Sticks sticks_;
    EnumArray<controls::Control, bool> down_;
    std::optional<int> in_hand_;  ///< The last one used, unless a key or a mouse button has been since.
    controls::Rumble rumble_;
};

}  // namespace gehenna::sdl
