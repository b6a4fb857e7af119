#include "frontend/screens/menu_input.hpp"

#include <algorithm>
#include <cmath>

namespace gehenna::frontend {
namespace {

constexpr int repeat_delay = 14, repeat_interval = 3;
constexpr double stick_pushed = 0.6;
constexpr int deliberate_travel = 4;  ///< In pixels.

std::optional<ui::Button> button_of(controls::Control control) {
    using controls::Control;
    switch (control) {
    case Control::Up:
    case Control::PadUp: return ui::Button::Up;
    case Control::Down:
    case Control::PadDown: return ui::Button::Down;
    case Control::Left:
    case Control::PadLeft: return ui::Button::Left;
    case Control::Right:
    case Control::PadRight: return ui::Button::Right;
    case Control::Enter:
    case Control::KeypadEnter:
    case Control::PadA: return ui::Button::Confirm;
    case Control::Escape:
    case Control::MouseRight:
    case Control::PadB:
    case Control::PadStart: return ui::Button::Back;
    case Control::Backspace: return ui::Button::Erase;
    case Control::Delete:
    case Control::PadX: return ui::Button::Remove;
    case Control::PageUp:
    case Control::PadLeftShoulder: return ui::Button::PageUp;
    case Control::PageDown:
    case Control::PadRightShoulder: return ui::Button::PageDown;
    case Control::Home: return ui::Button::Home;
    case Control::End: return ui::Button::End;
    case Control::Tab: return ui::Button::Complete;
    default: return std::nullopt;
    }
}

bool is_pad_direction(controls::Control control) {
    return control >= controls::Control::PadUp && control <= controls::Control::PadRight;
}

std::optional<ui::Button> direction_of(controls::Stick stick) {
    if (std::abs(stick.y) > stick_pushed) return stick.y > 0 ? ui::Button::Up : ui::Button::Down;
    if (std::abs(stick.x) > stick_pushed) return stick.x > 0 ? ui::Button::Right : ui::Button::Left;
    return std::nullopt;
}

}  // namespace

std::optional<ui::Input> MenuInput::translate(const controls::Event& event, bool takes_text) {
    if (const auto* pressed = std::get_if<controls::event::Pressed>(&event)) return press(*pressed, takes_text);
    if (const auto* typed = std::get_if<controls::event::Typed>(&event); typed && takes_text)
        return ui::Typed{typed->text};
    if (const auto* moved = std::get_if<controls::event::MouseMoved>(&event)) return point(*moved);
    const auto* released = std::get_if<controls::event::Released>(&event);
    if (released && is_pad_direction(released->control)) on_pad_.reset();
    return std::nullopt;
}

std::optional<ui::Input> MenuInput::press(const controls::event::Pressed& pressed, bool takes_text) {
    using controls::Control;
    if (pressed.control == Control::MouseLeft) return ui::Pointer{ui::Pointer::Action::Press, x_, y_};
    if (pressed.control == Control::WheelUp) return ui::Wheel{1};
    if (pressed.control == Control::WheelDown) return ui::Wheel{-1};
    travelled_.reset();
    if (pressed.letter != 0 && !takes_text && !pressed.repeated) return ui::Typed{{pressed.letter}};

    const std::optional<ui::Button> button = button_of(pressed.control);
    if (!button || (pressed.repeated && (button == ui::Button::Confirm || button == ui::Button::Back)))
        return std::nullopt;
    if (is_pad_direction(pressed.control)) {
        on_pad_ = button;
        tics_held_ = 0;
    }
    return *button;
}

/// A pointer that merely appears over a row, as when the game lets go of it, must not take the cursor from the keys.
std::optional<ui::Input> MenuInput::point(const controls::event::MouseMoved& moved) {
    const int distance =
        std::abs(moved.x - std::exchange(x_, moved.x)) + std::abs(moved.y - std::exchange(y_, moved.y));
    const int travelled = travelled_ ? std::min(*travelled_ + distance, deliberate_travel) : 0;
    travelled_ = travelled;
    if (moved.dragging) return ui::Pointer{ui::Pointer::Action::Drag, x_, y_};
    if (travelled < deliberate_travel) return std::nullopt;
    return ui::Pointer{ui::Pointer::Action::Move, x_, y_};
}

std::optional<ui::Input> MenuInput::tick(const controls::Sticks& sticks) {
    const std::optional<ui::Button> pushed = direction_of(sticks.move);
    if (std::exchange(on_stick_, pushed) != pushed && pushed) {
        tics_held_ = 0;
        return *pushed;
    }
    const std::optional<ui::Button> held = on_pad_ ? on_pad_ : on_stick_;
    if (!held || ++tics_held_ < repeat_delay || tics_held_ % repeat_interval != 0) return std::nullopt;
    return *held;
}

}  // namespace gehenna::frontend
