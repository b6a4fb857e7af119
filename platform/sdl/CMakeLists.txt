find_package(SDL2 REQUIRED)
add_subdirectory(fluid)
gehenna_library(sdl USES controls fluid gfx render sound PRIVATE SDL2::SDL2)
