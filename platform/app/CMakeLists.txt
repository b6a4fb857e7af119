file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gehenna EXCLUDE_FROM_ALL ${sources})
target_link_libraries(gehenna PRIVATE gehenna_compose gehenna_desktop gehenna_launch gehenna_pacing gehenna_session
                                      gehenna_sound)
