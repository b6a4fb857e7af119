#include "sdl/subsystem.hpp"

#include <SDL.h>

namespace gehenna::sdl {
namespace {

bool start_subsystem(std::uint32_t flags) {
    // By these names a desktop finds the window's icon. SDL 2 takes them only from the environment.
    if ((flags & SDL_INIT_VIDEO) != 0) {
        SDL_setenv("SDL_VIDEO_X11_WMCLASS", "gehenna", 0);
        SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "org.gehenna.Gehenna", 0);
    }
    return SDL_InitSubSystem(flags) == 0;
}

}  // namespace

Subsystem::Subsystem(std::uint32_t flags) : flags_(flags), started_(start_subsystem(flags)) {}

Subsystem::~Subsystem() {
    if (started_) SDL_QuitSubSystem(flags_);
    if (SDL_WasInit(SDL_INIT_EVERYTHING) == 0) SDL_Quit();
}

}  // namespace gehenna::sdl
