find_package(SDL2 REQUIRED)
gehenna_test(sdl USES sdl test_support)
target_link_libraries(test_sdl PRIVATE SDL2::SDL2)
target_link_options(test_sdl PRIVATE LINKER:--wrap=SDL_LockTexture LINKER:--wrap=SDL_DestroyTexture)
