#pragma once

namespace gehenna::sdl {

/// How the player left the window. The size is that which it has when neither maximised nor full screen.
struct WindowSize {
    int width = 0, height = 0;
    bool maximised = false;

    bool operator==(const WindowSize&) const = default;
};

}  // namespace gehenna::sdl
