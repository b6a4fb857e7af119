#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gehenna::controls {

/// Anything that can be pressed. A key is its USB scancode, as in SDL: a place on the keyboard, whatever the layout.
enum class Control : std::uint16_t {
    Enter = 40,
    Escape,
    Backspace,
    Tab,
    Home = 74,
    PageUp,
    Delete,
    End,
    PageDown,
    Right,
    Left,
    Down,
    Up,
    KeypadEnter = 88,
    LeftCtrl = 224,
    RightSuper = 231,

    MouseLeft = 512,
    MouseMiddle,
    MouseRight,
    MouseBack,
    MouseForward,
    WheelUp,
    WheelDown,

    // In the order of SDL's controller buttons.
    PadA,
    PadB,
    PadX,
    PadY,
    PadBack,
    PadGuide,
    PadStart,
    PadLeftStick,
    PadRightStick,
    PadLeftShoulder,
    PadRightShoulder,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,

    PadLeftTrigger,
    PadRightTrigger,
    Count,
};

/// Keys are named after the US layout: "W", "Left Shift", "Mouse Left", "Pad A"; any other is "Key 135".
std::string name_of(Control control);
/// The reverse, in any letter case.
std::optional<Control> parse_control(std::string_view name);

/// Ctrl, Shift, Alt and Super, on either side.
constexpr bool is_modifier(Control control) {
    return control >= Control::LeftCtrl && control <= Control::RightSuper;
}

}  // namespace gehenna::controls
