#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "sdl/gamepads.hpp"
#include "sdl/window.hpp"

namespace gehenna::sdl {

/// The keyboard, the mouse, gamepads, and whatever else happens to a window.
class Inputs {
public:
    /// The window must outlive it.
    Inputs(const Window& window, bool mouse, bool gamepads);

    /// What has happened since the last call, valid until the next. If nothing has, it waits up to `patience`.
    std::span<const controls::Event> poll(std::chrono::milliseconds patience = {});
    controls::Sticks sticks() const { return gamepads_ ? gamepads_->sticks() : controls::Sticks{}; }
    bool has_mouse() const { return mouse_; }
    /// Whether the last poll found that the window must be drawn again, as after a change of size.
    bool exposed() const { return exposed_; }

private:
    void translate(const SDL_Event& raw);
    void translate_mouse(const SDL_Event& raw);

    const Window& window_;
    bool mouse_;
    std::optional<Gamepads> gamepads_;
    std::vector<controls::Event> events_;
    std::vector<std::string> dropped_;
    bool exposed_ = false;
};

}  // namespace gehenna::sdl
