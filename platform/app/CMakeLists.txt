file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gehenna ${sources})
target_link_libraries(gehenna PRIVATE gehenna_sdl gehenna_shell)
