file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gehenna-demo ${sources})
target_link_libraries(gehenna-demo PRIVATE gehenna_compose gehenna_fluid gehenna_options gehenna_sound gehenna_toolkit)
