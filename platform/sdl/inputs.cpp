#include "sdl/inputs.hpp"

#include <SDL.h>

#include <utility>

namespace gehenna::sdl {
namespace {

namespace event = controls::event;

static_assert(index_of(controls::Control::MouseLeft) >= SDL_NUM_SCANCODES);
static_assert(index_of(controls::Control::Up) == SDL_SCANCODE_UP);

char letter_on(const SDL_Keysym& key) {
    // The top row types digits only with Shift on a French keyboard.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    if (key.sym >= 'a' && key.sym <= 'z') return static_cast<char>(key.sym);
    const bool latin_sign = key.sym > 0 && key.sym < 128;
    if (latin_sign || key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z) return 0;
    return static_cast<char>('a' + key.scancode - SDL_SCANCODE_A);
}

controls::Control mouse_button(int number) {
    return static_cast<controls::Control>(index_of(controls::Control::MouseLeft) + number - SDL_BUTTON_LEFT);
}

}  // namespace

Inputs::Inputs(Window& window, bool mouse, bool gamepads) : window_(window), mouse_(mouse) {
    if (gamepads) gamepads_.emplace();
    SDL_StopTextInput();  // SDL starts it by itself wherever there is no on-screen keyboard.
}

void Inputs::set_text_input(bool on) {
    if (std::exchange(text_input_, on) != on) (on ? SDL_StartTextInput : SDL_StopTextInput)();
}

std::span<const controls::Event> Inputs::poll(std::chrono::milliseconds patience) {
    events_.clear();
    SDL_Event raw;
    exposed_ = false;
    for (int more = SDL_WaitEventTimeout(&raw, static_cast<int>(patience.count())); more != 0;
         more = SDL_PollEvent(&raw)) {
        translate(raw);
        if (mouse_) translate_mouse(raw);
        if (gamepads_) gamepads_->translate(raw, events_);
    }
    return events_;
}

void Inputs::translate(const SDL_Event& raw) {
    switch (raw.type) {
    case SDL_QUIT: events_.emplace_back(event::Closed{}); break;
    case SDL_KEYDOWN: translate_key(raw); break;
    case SDL_KEYUP:
        events_.emplace_back(event::Released{static_cast<controls::Control>(raw.key.keysym.scancode)});
        break;
    case SDL_TEXTINPUT: events_.emplace_back(event::Typed{raw.text.text}); break;
    case SDL_WINDOWEVENT:
        exposed_ = true;
        if (raw.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) events_.emplace_back(event::Focus{true});
        if (raw.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events_.emplace_back(event::Focus{false});
        break;
    case SDL_RENDER_DEVICE_RESET: window_.forget_texture(); [[fallthrough]];
    case SDL_RENDER_TARGETS_RESET: exposed_ = true; break;
    case SDL_DROPFILE:
        dropped_.emplace_back(raw.drop.file);
        SDL_free(raw.drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(raw.drop.file); break;
    case SDL_DROPCOMPLETE:
        if (!dropped_.empty()) events_.emplace_back(event::Dropped{std::exchange(dropped_, {})});
        break;
    default: break;
    }
}

void Inputs::translate_key(const SDL_Event& raw) {
    const SDL_Keysym& key = raw.key.keysym;
    if (key.scancode == SDL_SCANCODE_UNKNOWN) return;
    events_.emplace_back(event::Pressed{.control = static_cast<controls::Control>(key.scancode),
                                        .letter = letter_on(key),
                                        .repeated = raw.key.repeat != 0,
                                        .with_alt = (key.mod & KMOD_ALT) != 0});
    // Text input starts a frame after the key that opens the console. What is typed within that frame still counts.
    if (!text_input_ && key.sym >= ' ' && key.sym <= '~')
        events_.emplace_back(event::Typed{{static_cast<char>(key.sym)}});
}

void Inputs::translate_mouse(const SDL_Event& raw) {
    switch (raw.type) {
    case SDL_MOUSEMOTION: {
        const auto [x, y] = window_.on_canvas(raw.motion.x, raw.motion.y);
        const bool dragging = (raw.motion.state & SDL_BUTTON_LMASK) != 0;
        events_.emplace_back(event::MouseMoved{raw.motion.xrel, -raw.motion.yrel, x, y, dragging});
        break;
    }
    case SDL_MOUSEBUTTONDOWN:
        if (raw.button.button <= SDL_BUTTON_X2) events_.emplace_back(event::Pressed{mouse_button(raw.button.button)});
        break;
    case SDL_MOUSEBUTTONUP:
        if (raw.button.button <= SDL_BUTTON_X2) events_.emplace_back(event::Released{mouse_button(raw.button.button)});
        break;
    case SDL_MOUSEWHEEL:
        if (raw.wheel.y != 0) {
            const auto notch = raw.wheel.y > 0 ? controls::Control::WheelUp : controls::Control::WheelDown;
            events_.emplace_back(event::Pressed{notch});
            events_.emplace_back(event::Released{notch});
        }
        break;
    default: break;
    }
}

}  // namespace gehenna::sdl
