#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace gehenna::ui {

/// A key or a gamepad button, by its meaning.
enum class Button : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Erase,   ///< Backspace.
    Remove,  ///< Delete.
    PageUp,
    PageDown,
    Home,
    End,
    Complete,  ///< Tab.
};

/// Characters as the keyboard's layout made them, in UTF-8.
struct Typed {
    std::string text;
};

/// The mouse, in pixels of the canvas last drawn on.
struct Pointer {
    enum class Action : std::uint8_t { Move, Press, Drag };  ///< Of the main button; the other one is `Back`.
    Action action = Action::Move;
    int x = 0, y = 0;
};

struct Wheel {
    int notches = 0;  ///< Positive is up.
};

using Input = std::variant<Button, Typed, Pointer, Wheel>;

inline bool is_press(const Input& input, Button button) {
    const auto* pressed = std::get_if<Button>(&input);
    return pressed && *pressed == button;
}

/// Null unless the pointer's button has just gone down.
inline const Pointer* as_click(const Input& input) {
    const auto* pointer = std::get_if<Pointer>(&input);
    return pointer && pointer->action == Pointer::Action::Press ? pointer : nullptr;
}

/// 1 for right, -1 for left, and otherwise 0.
inline int sideways(const Input& input) {
    return int{is_press(input, Button::Right)} - int{is_press(input, Button::Left)};
}

}  // namespace gehenna::ui
