file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gehenna-demo ${sources})
target_link_libraries(gehenna-demo PRIVATE gehenna_options gehenna_solve gehenna_toolkit gehenna_video)
