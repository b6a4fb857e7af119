#include "desktop/subsystem.hpp"

#include <SDL.h>

namespace gehenna::desktop {

Subsystem::Subsystem(std::uint32_t flags) : flags_(flags), started_(SDL_InitSubSystem(flags) == 0) {}

Subsystem::~Subsystem() {
    if (started_) SDL_QuitSubSystem(flags_);
    if (SDL_WasInit(SDL_INIT_EVERYTHING) == 0) SDL_Quit();
}

}  // namespace gehenna::desktop
