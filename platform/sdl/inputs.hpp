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
    Inputs(Window& window, bool mouse, bool gamepads);

    /// What has happened since the last call, valid until the next. If nothing has, it waits up to `patience`.
    std::span<const controls::Event> poll(std::chrono::milliseconds patience = {});
    controls::Sticks sticks() const { return gamepads_ ? gamepads_->sticks() : controls::Sticks{}; }
    void rumble(controls::Rumble rumble) {
        if (gamepads_) gamepads_->rumble(rumble);
    }
    /// Whether keys go through the input method, and a Steam Deck shows its keyboard. In play they must not.
    void set_text_input(bool on);
    /// Whether the last poll found that the window must be drawn again, as after a change of size.
    bool exposed() const { return exposed_; }

private:
    void translate(const SDL_Event& raw);
    void translate_key(const SDL_Event& raw);
    void translate_mouse(const SDL_Event& raw);

    Window& window_;
    bool mouse_;
    bool text_input_ = false;
    std::optional<Gamepads> gamepads_;
    std::vector<controls::Event> events_;
    std::vector<std::string> dropped_;
    bool exposed_ = false;
};

}  // namespace gehenna::sdl
