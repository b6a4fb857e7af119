#pragma once

#include <string>
#include <variant>
#include <vector>

#include "controls/control.hpp"

// What happens at the window, free of any library's types.

namespace gehenna::controls {
namespace event {

struct Pressed {
    Control control{};
    /// The letter or digit on the key; where the layout has none, as in Cyrillic, the one that a US keyboard has.
    char letter = 0;
    bool repeated = false;
    bool with_alt = false;
};

struct Released {
    Control control{};
};

/// In UTF-8, as the layout made it.
struct Typed {
    std::string text;
};

struct MouseMoved {
    int right = 0, up = 0;  ///< In counts.
    int x = 0, y = 0;       ///< On the canvas last shown.
    bool dragging = false;
};

struct Focus {
    bool gained = false;
};

struct PadChanged {
    std::string name;
    bool connected = false;
};

struct Dropped {
    std::vector<std::string> files;
};

/// The window was closed, or the program interrupted.
struct Closed {};

}  // namespace event

using Event = std::variant<event::Pressed, event::Released, event::Typed, event::MouseMoved, event::Focus,
                           event::PadChanged, event::Dropped, event::Closed>;

}  // namespace gehenna::controls
