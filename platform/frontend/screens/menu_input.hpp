#pragma once

#include <optional>

#include "controls/command_builder.hpp"
#include "controls/event.hpp"
#include "ui/input.hpp"

namespace gehenna::frontend {

/// What keys, the mouse and gamepads mean to a menu. These cannot be rebound, so there is always a way back.
class MenuInput {
public:
    /// Pass it every event, menu or no menu. With `takes_text`, letters are the layout's own.
    std::optional<ui::Input> translate(const controls::Event& event, bool takes_text);
    /// 35 times a second. A stick or a held direction of the pad repeats, as keys do.
    std::optional<ui::Input> tick(const controls::Sticks& sticks);

private:
    std::optional<ui::Input> press(const controls::event::Pressed& pressed, bool takes_text);
    std::optional<ui::Input> point(const controls::event::MouseMoved& moved);

    int x_ = 0, y_ = 0;
    /// How far the pointer has gone since the last key. Nothing until it has shown where it lies.
    std::optional<int> travelled_;
    std::optional<ui::Button> on_pad_, on_stick_;
    int tics_held_ = 0;
};

/// It switches between a window and full screen, on every screen.
inline bool is_alt_enter(const controls::event::Pressed& pressed) {
    return pressed.control == controls::Control::Enter && pressed.with_alt && !pressed.repeated;
}

}  // namespace gehenna::frontend
