find_package(SDL2 REQUIRED)
gehenna_test(sdl USES sdl)
target_link_libraries(test_sdl PRIVATE SDL2::SDL2)
