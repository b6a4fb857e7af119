find_package(SDL2 REQUIRED)
gehenna_library(sdl USES controls gfx render sound PRIVATE SDL2::SDL2)
