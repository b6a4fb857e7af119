add_subdirectory(video)
gehenna_library(frontend USES check compose controls fluid game net options sdl settings sound system ui video)
# The library is all but main.cpp, so that tests can use it, and video/, which gehenna-demo shares.
get_target_property(sources gehenna_frontend SOURCES)
list(FILTER sources EXCLUDE REGEX "/frontend/(main\\.cpp$|video/)")
set_target_properties(gehenna_frontend PROPERTIES SOURCES "${sources}")

add_executable(gehenna main.cpp)
target_link_libraries(gehenna PRIVATE gehenna_frontend)
