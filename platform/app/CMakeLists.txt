file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gehenna ${sources})
target_link_libraries(gehenna PRIVATE gehenna_desktop gehenna_shell)
